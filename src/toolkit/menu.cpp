#include "twinwake/toolkit/menu.hpp"

#include "twinwake/toolkit/common_size.hpp"
#include "twinwake/toolkit/frame.hpp"
#include "twinwake/toolkit/ornaments.hpp"

namespace twinwake::toolkit {
namespace {

constexpr float rowPadding = 14;
constexpr float arrowWidth = 20;

/// The part of a row that holds its value and the arrows either side of it.
Rect valueBox(Rect row) {
    row = row.inset(rowPadding / 2, 0);
    return row.cutRight(std::min(row.width * 0.6F, 300.F));
}

Rect labelBox(const Rect& box, const MenuRow& row) {
    Rect words = box.inset(rowPadding, 0);
    if (!row.value.empty()) words.width = valueBox(box).left - words.left;
    return words;
}

void drawValue(const Canvas& canvas, Rect box, const MenuRow& row, render::TextStyle style,
               std::optional<render::Colour> cursor) {
    style.align = Align::Centre;
    const Rect left = box.cutLeft(arrowWidth);
    const Rect right = box.cutRight(arrowWidth);
    canvas.textIn(box, row.value, style);
    if (!cursor || !row.step || !row.enabled) return;
    style.colour = *cursor;
    style.size *= 0.75F;
    canvas.textIn(left, "◀", style);
    canvas.textIn(right, "▶", style);
}

/// The row is lit, as if by a lantern in the margin.
void drawCursor(const Canvas& canvas, const Rect& row, render::Colour colour) {
    const render::Colour lit = faded(colour, 0.3F);
    const render::Colour unlit = faded(colour, 0.07F);
    const Rect box = row.inset(0, 1);
    canvas.shade(std::to_array<render::Tinted<Point>>(
        {{box.at(0, 0), lit}, {box.at(1, 0), unlit}, {box.at(1, 1), unlit}, {box.at(0, 1), lit}}));
    for (const float edge : {0.F, 1.F})
        canvas.line(box.at(0, edge), box.at(1, edge), {dimmed(colour, 0.8F), 1, false});
    canvas.halo(box.at(0, 0.5F), 16, faded(colour, 0.6F));
    drawLozenge(canvas, box.at(0, 0.5F), 7, colour);
}

void drawRow(const Canvas& canvas, const Rect& box, const MenuRow& row, const MenuStyle& style,
             bool selected) {
    const render::Palette& palette = canvas.palette();
    const render::Colour cursor = style.cursor.value_or(palette.frame);
    if (selected) drawCursor(canvas, box, cursor);
    render::TextStyle text{.colour = selected ? render::white : palette.text,
                           .size = style.textSize,
                           .align = style.align};
    if (!row.enabled) text.colour = dimmed(palette.dim, 0.8F);
    if (!row.value.empty()) {
        drawValue(canvas, valueBox(box), row, text,
                  selected ? std::optional{cursor} : std::nullopt);
        text.align = Align::Left;
        if (!selected) text.colour = palette.dim;
    }
    canvas.textIn(labelBox(box, row), row.label, text);
}

} // namespace

MenuRow action(std::string label, std::function<void()> choose, std::string help) {
    return {.label = std::move(label), .help = std::move(help), .choose = std::move(choose)};
}

MenuRow stepper(std::string label, std::string shown, std::function<void(int)> step,
                std::string help) {
    return {.label = std::move(label),
            .value = std::move(shown),
            .help = std::move(help),
            .step = std::move(step)};
}

MenuRow toggle(std::string label, bool& value, std::string help) {
    return option(std::move(label), value ? "Yes" : "No", value, std::array{true, false},
                  std::move(help));
}

Menu::Menu(Frame& host, std::function<MenuRows()> describe)
    : frame{host}, describe_{std::move(describe)} {}

const MenuRows& Menu::refresh() {
    rows_ = describe_();
    cursor_ = std::max(std::min(cursor_, static_cast<int>(rows_.size()) - 1), 0);

    return rows_;
}

void Menu::moveTo(int row) {
    const auto count = static_cast<int>(refresh().size());
    cursor_ = count == 0 ? 0 : (row % count + count) % count;
}

std::string Menu::help() const {
    return rows_.empty() ? std::string{} : rows_[cursor_].help;
}

void Menu::update() {
    for (const input::MenuEvent& event : frame->menuEvents)
        handle(event);
    handlePointer();
}

void Menu::handle(const input::MenuEvent& event) {
    using enum input::MenuAction;
    // A second press in the same frame must not act on a screen that is already leaving.
    if (refresh().empty() || frame->screens.changing()) return;
    if (event.action == Up || event.action == Down) {
        moveTo(cursor_ + (event.action == Up ? -1 : 1));
        frame->sound.play(audio::Cue::MenuMove);
    } else if (event.action == Left || event.action == Right) {
        work(event.action == Left ? -1 : 1, false);
    } else if (event.action == Accept) {
        work(1, true);
    }
}

bool Menu::handlePointer() {
    const Pointer& pointer = frame->pointer;
    const auto count = static_cast<int>(refresh().size());
    if (count == 0 || !pointer.over(area_) || frame->screens.changing()) return false;
    if (pointer.wheel() != 0) {
        cursor_ = std::clamp(cursor_ + (pointer.wheel() > 0 ? -1 : 1), 0, count - 1);
        return true;
    }
    for (int row = firstShown_; row < endOfShown(); ++row) {
        const Rect box = boxOf(row);
        if (!pointer.movedOver(box) && !pointer.clicked(box)) continue;
        cursor_ = row;
        Rect value = valueBox(box);
        const bool back = pointer.over(value.cutLeft(arrowWidth * 1.5F));
        const bool onArrow = back || pointer.over(value.cutRight(arrowWidth * 1.5F));
        if (pointer.clicked(box)) work(back ? -1 : 1, !(onArrow && rows_[row].step));
        return true;
    }
    return false;
}

void Menu::work(int by, bool choosing) {
    const MenuRow row = rows_[cursor_]; // A copy, as its own action may describe the menu afresh.
    if (!row.enabled) {
        if (choosing) frame->sound.play(audio::Cue::Refuse);
    } else if (choosing && row.choose) {
        frame->sound.play(audio::Cue::MenuAccept);
        row.choose();
    } else if (row.step) {
        frame->sound.play(audio::Cue::MenuMove);
        row.step(by);
    }
}

int Menu::endOfShown() const {
    return std::min(firstShown_ + shown_, static_cast<int>(rows_.size()));
}

Rect Menu::boxOf(int row) const {
    return {area_.left, area_.top + style_.rowHeight * static_cast<float>(row - firstShown_),
            area_.width, style_.rowHeight};
}

void Menu::layOut(const Rect& area, const MenuStyle& style) {
    const auto count = static_cast<int>(refresh().size());
    CommonSize common{style.textSize,
                      std::min(style.textSize * frame->textScale(), style.rowHeight * 0.58F)};
    for (const MenuRow& row : rows_)
        common.fit(row.label, labelBox(area, row).width);
    area_ = area;
    style_ = style;
    style_.textSize = common.size();
    shown_ = std::min(count, std::max(static_cast<int>(area.height / style.rowHeight + 0.01F), 1));
    firstShown_ = std::min(std::max(firstShown_, cursor_ - shown_ + 1), cursor_);
    firstShown_ = std::min(firstShown_, count - shown_);
}

void Menu::draw(const Canvas& canvas) const {
    for (int row = firstShown_ + 1; row < endOfShown(); ++row)
        drawRule(canvas, boxOf(row).at(0, 0), area_.width);
    for (int row = firstShown_; row < endOfShown(); ++row)
        drawRow(canvas, boxOf(row), rows_[row], style_, style_.focused && row == cursor_);
    const auto count = static_cast<int>(rows_.size());
    if (shown_ >= count) return;
    const Rect track{area_.right() + 6, area_.top, 4,
                     style_.rowHeight * static_cast<float>(shown_)};
    const float perRow = track.height / static_cast<float>(count);
    canvas.fill(track, canvas.palette().faint);
    canvas.fill({track.left, track.top + perRow * static_cast<float>(firstShown_), track.width,
                 perRow * static_cast<float>(shown_)},
                canvas.palette().dim);
}

} // namespace twinwake::toolkit
