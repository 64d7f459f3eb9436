#include "widgets/menu.hpp"

#include "frame/context.hpp"
#include "widgets/common_size.hpp"

namespace twinwake::ui {
namespace {

constexpr float rowPadding = 14;
constexpr float arrowWidth = 20;

/// The part of a row that holds its value and the arrows either side of it.
Rect valueBox(Rect row) {
    row = row.inset(rowPadding / 2, 0);
    return row.cutRight(std::min(row.width * 0.6F, 300.F));
}

Rect labelBox(const Rect& box, const Row& row) {
    Rect words = box.inset(rowPadding, 0);
    if (!row.value.empty()) words.width = valueBox(box).left - words.left;
    return words;
}

void drawValue(const Canvas& canvas, Rect box, const Row& row, render::TextStyle style,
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

void drawRow(const Canvas& canvas, const Rect& box, const Row& row, const MenuStyle& style,
             bool selected) {
    const render::Palette& palette = canvas.palette();
    const render::Colour cursor = style.cursor.value_or(palette.accent);
    if (selected) {
        canvas.fill(box.inset(0, 2), faded(cursor, 0.14F), 7);
        canvas.outline(box.inset(0, 2), {cursor, 1.3F}, 7);
    }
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

Row action(std::string label, std::function<void()> choose, std::string help) {
    return {.label = std::move(label), .help = std::move(help), .choose = std::move(choose)};
}

Row stepper(std::string label, std::string shown, std::function<void(int)> step, std::string help) {
    return {.label = std::move(label),
            .value = std::move(shown),
            .help = std::move(help),
            .step = std::move(step)};
}

Row toggle(std::string label, bool& value, std::string help) {
    return option(std::move(label), value ? "Yes" : "No", value, std::array{true, false},
                  std::move(help));
}

Menu::Menu(Context& context, std::function<Rows()> describe)
    : context_{context}, describe_{std::move(describe)} {}

void Menu::refresh() {
    rows_ = describe_();
    cursor_ = std::max(std::min(cursor_, static_cast<int>(rows_.size()) - 1), 0);
}

const Rows& Menu::rows() {
    refresh();
    return rows_;
}

void Menu::moveTo(int row) {
    const auto count = static_cast<int>(rows().size());
    cursor_ = count == 0 ? 0 : (row % count + count) % count;
}

std::string_view Menu::help() const {
    return rows_.empty() ? std::string_view{} : rows_[cursor_].help;
}

void Menu::update() {
    for (const input::MenuEvent& event : context_.menuEvents)
        handle(event);
    handlePointer();
}

void Menu::handle(const input::MenuEvent& event) {
    using enum input::MenuAction;
    // A second press in the same frame must not act on a screen that is already leaving.
    if (rows().empty() || context_.screens.changing()) return;
    if (event.action == Up || event.action == Down) {
        moveTo(cursor_ + (event.action == Up ? -1 : 1));
        context_.sound.play(audio::Cue::MenuMove);
    } else if (event.action == Left || event.action == Right) {
        work(event.action == Left ? -1 : 1, false);
    } else if (event.action == Accept) {
        work(1, true);
    }
}

bool Menu::handlePointer() {
    const Pointer& pointer = context_.pointer;
    const auto count = static_cast<int>(rows().size());
    if (count == 0 || !pointer.over(area_) || context_.screens.changing()) return false;
    if (pointer.wheel() != 0) {
        cursor_ = std::clamp(cursor_ + (pointer.wheel() > 0 ? -1 : 1), 0, count - 1);
        return true;
    }
    for (int row = firstShown_; row < std::min(firstShown_ + shown_, count); ++row) {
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
    const Row row = rows_[cursor_]; // A copy, as its own action may describe the menu afresh.
    if (!row.enabled) {
        if (choosing) context_.sound.play(audio::Cue::Refuse);
    } else if (choosing && row.choose) {
        context_.sound.play(audio::Cue::MenuAccept);
        row.choose();
    } else if (row.step) {
        context_.sound.play(audio::Cue::MenuMove);
        row.step(by);
    }
}

Rect Menu::boxOf(int row) const {
    return {area_.left, area_.top + rowHeight_ * static_cast<float>(row - firstShown_), area_.width,
            rowHeight_};
}

void Menu::draw(const Canvas& canvas, const Rect& area, const MenuStyle& style) {
    const auto count = static_cast<int>(rows().size());
    CommonSize common{style.textSize,
                      std::min(style.textSize * context_.textScale(), style.rowHeight * 0.58F)};
    for (const Row& row : rows_)
        common.fit(row.label, labelBox(area, row).width);
    MenuStyle sized = style;
    sized.textSize = common.size();
    area_ = area;
    rowHeight_ = style.rowHeight;
    shown_ = std::min(count, std::max(static_cast<int>(area.height / rowHeight_ + 0.01F), 1));
    if (count == 0) return;
    firstShown_ = std::min(std::clamp(firstShown_, cursor_ - shown_ + 1, cursor_), count - shown_);

    for (int row = firstShown_; row < firstShown_ + shown_; ++row) {
        drawRow(canvas, boxOf(row), rows_[row], sized, style.focused && row == cursor_);
        if (style.paint) style.paint(row, boxOf(row));
    }
    if (shown_ == count) return;
    const Rect track{area.right() + 6, area.top, 4, rowHeight_ * static_cast<float>(shown_)};
    const float perRow = track.height / static_cast<float>(count);
    canvas.fill(track, canvas.palette().faint);
    canvas.fill({track.left, track.top + perRow * static_cast<float>(firstShown_), track.width,
                 perRow * static_cast<float>(shown_)},
                canvas.palette().dim);
}

} // namespace twinwake::ui
