#include "twinwake/toolkit/sheet.hpp"

#include "twinwake/toolkit/common_size.hpp"
#include "twinwake/toolkit/frame.hpp"
#include "twinwake/toolkit/ornaments.hpp"

namespace twinwake::toolkit {
namespace {

constexpr float usualSize = 14;

std::vector<Rect> cellBoxes(Rect row, const std::vector<Column>& columns) {
    row = row.inset(6, 0);
    float total = 0;
    for (const Column& column : columns)
        total += column.width;
    const float unit = row.width / total;
    std::vector<Rect> boxes;
    boxes.reserve(columns.size());
    for (const Column& column : columns)
        boxes.push_back(row.cutLeft(column.width * unit).inset(8, 0));
    return boxes;
}

float textSizeIn(const Frame& frame, float rowHeight) {
    return std::min(usualSize * frame.textScale(), rowHeight * 0.5F);
}

} // namespace

void Sheet::layOut(Rect area, const SheetPlan& plan) {
    constexpr float shortestRow = 24;
    columns_ = plan.columns;
    headings_ = area.cutTop(26);
    area.cutTop(2);

    const std::vector<Rect> boxes = cellBoxes(headings_, columns_);
    const auto count = static_cast<int>(refresh().size());
    CommonSize common{usualSize, textSizeIn(frame, plan.tallestRow)};
    for (int row = 0; row < count && !common.settled(); ++row) {
        const Cells cells = plan.cellsOf(row);
        for (std::size_t i = 0; i < cells.size(); ++i)
            common.fit(cells[i].text, boxes[i].width);
    }
    const float grown = std::max(common.size() / usualSize, 1.F);
    const float even = area.height / static_cast<float>(std::max(count, 1));
    const float rowHeight = std::min(std::max(even, shortestRow * grown), plan.tallestRow);
    textSize_ = std::min(common.size(), textSizeIn(frame, rowHeight));

    Menu::layOut(area, {.rowHeight = rowHeight});
    cells_.clear();
    for (int row = firstShown(); row < endOfShown(); ++row)
        cells_.push_back(plan.cellsOf(row));
}

Rect Sheet::lastBoxOf(int row) const {
    return cellBoxes(boxOf(row), columns_).back();
}

void Sheet::draw(const Canvas& canvas) const {
    const render::Palette& palette = canvas.palette();
    const std::vector<Rect> headingBoxes = cellBoxes(headings_, columns_);
    const float foot = cells_.empty() ? headings_.bottom() : boxOf(endOfShown() - 1).bottom();
    canvas.fill({headings_.left, headings_.top, headings_.width, foot - headings_.top},
                palette.panel);
    for (std::size_t i = 0; i < columns_.size(); ++i)
        canvas.textIn(headingBoxes[i], columns_[i].heading,
                      {.colour = palette.dim, .size = 11, .align = columns_[i].align});
    canvas.line(headings_.at(0, 1), headings_.at(1, 1), {dimmed(palette.dim, 0.7F), 1, false});

    Menu::draw(canvas);
    int row = firstShown();
    for (const Cells& cells : cells_) {
        const std::vector<Rect> boxes = cellBoxes(boxOf(row), columns_);
        const render::Colour plain = row++ == cursor() ? render::white : palette.text;
        for (std::size_t i = 0; i < cells.size(); ++i)
            canvas.textIn(boxes[i], cells[i].text,
                          {.colour = cells[i].colour.value_or(plain),
                           .size = textSize_,
                           .align = columns_[i].align});
    }
}

void drawFacts(const Canvas& canvas, const Frame& frame, Rect& area, const std::vector<Fact>& facts,
               float rowHeight) {
    const render::Palette& palette = canvas.palette();
    CommonSize common{usualSize, textSizeIn(frame, rowHeight)};
    for (const auto& [label, value] : facts)
        if (!common.settled()) common.fit(label + value.text, area.width - 28);
    const float size = common.size();
    for (const auto& [label, value] : facts) {
        Rect row = area.cutTop(rowHeight).inset(4, 0);
        row.cutLeft(canvas.textIn(row, label, {.colour = palette.dim, .size = size}) + 16);
        const float taken = canvas.textIn(
            row, value.text,
            {.colour = value.colour.value_or(palette.text), .size = size, .align = Align::Right});
        if (taken > 0) drawLeader(canvas, row.at(0, 0.5F) + Point{-8, size / 2}, row.width - taken);
    }
}

} // namespace twinwake::toolkit
