#include "widgets/sheet.hpp"

#include "frame/context.hpp"
#include "widgets/common_size.hpp"

namespace twinwake::ui {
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

float textSizeIn(const Context& context, float rowHeight) {
    return std::min(usualSize * context.textScale(), rowHeight * 0.5F);
}

} // namespace

void drawSheet(const Canvas& canvas, const Context& context, Rect area, Menu& menu,
               const Sheet& sheet) {
    constexpr float shortestRow = 24;
    const render::Palette& palette = canvas.palette();
    const std::vector<Column>& columns = sheet.columns;

    const Rect headings = area.cutTop(26);
    const std::vector<Rect> headingBoxes = cellBoxes(headings, columns);
    for (std::size_t i = 0; i < columns.size(); ++i)
        canvas.textIn(headingBoxes[i], columns[i].heading,
                      {.colour = palette.dim, .size = 11, .align = columns[i].align});
    canvas.line(headings.at(0, 1), headings.at(1, 1), {palette.faint, 1, false});
    area.cutTop(2);

    const auto rows = static_cast<int>(menu.rows().size());
    CommonSize common{usualSize, textSizeIn(context, sheet.tallestRow)};
    for (int row = 0; row < rows && !common.settled(); ++row) {
        const Cells cells = sheet.cellsOf(row);
        for (std::size_t i = 0; i < cells.size(); ++i)
            common.fit(cells[i].text, headingBoxes[i].width);
    }
    const float grown = std::max(common.size() / usualSize, 1.F);
    const float rowHeight =
        std::min(std::max(area.height / static_cast<float>(std::max(rows, 1)), shortestRow * grown),
                 sheet.tallestRow);

    const auto paint = [&](int row, const Rect& box) {
        const Cells cells = sheet.cellsOf(row);
        const std::vector<Rect> boxes = cellBoxes(box, columns);
        const render::Colour plain = row == menu.cursor() ? render::white : palette.text;
        for (std::size_t i = 0; i < cells.size(); ++i)
            canvas.textIn(boxes[i], cells[i].text,
                          {.colour = cells[i].colour.value_or(plain),
                           .size = std::min(common.size(), textSizeIn(context, rowHeight)),
                           .align = columns[i].align});
        if (sheet.drawLast) sheet.drawLast(row, boxes.back());
    };
    menu.draw(canvas, area, {.rowHeight = rowHeight, .paint = paint});
}

void drawFacts(const Canvas& canvas, const Context& context, Rect& area,
               const std::vector<Fact>& facts, float rowHeight) {
    const render::Palette& palette = canvas.palette();
    CommonSize common{usualSize, textSizeIn(context, rowHeight)};
    for (const auto& [label, value] : facts)
        if (!common.settled()) common.fit(label + value.text, area.width - 28);
    const float size = common.size();
    for (const auto& [label, value] : facts) {
        Rect row = area.cutTop(rowHeight).inset(4, 0);
        row.cutLeft(canvas.textIn(row, label, {.colour = palette.dim, .size = size}) + 16);
        canvas.textIn(
            row, value.text,
            {.colour = value.colour.value_or(palette.text), .size = size, .align = Align::Right});
    }
}

} // namespace twinwake::ui
