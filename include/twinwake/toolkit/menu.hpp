#pragma once

#include "twinwake/base/text.hpp"
#include "twinwake/input/input.hpp"
#include "twinwake/toolkit/screen.hpp"

#include <functional>
#include <string>
#include <vector>

namespace twinwake::toolkit {

/// One line of a menu: something to do, a value to step through, or both.
struct MenuRow {
    std::string label;
    std::string value;
    std::string help; ///< A sentence, for the screen to show while the row is selected.
    std::function<void()> choose;
    std::function<void(int)> step; ///< By -1 or 1. Choosing a row that only steps, steps it on.
    bool enabled = true;
};
using MenuRows = std::vector<MenuRow>;

[[nodiscard]] MenuRow action(std::string label, std::function<void()> choose,
                             std::string help = {});
[[nodiscard]] MenuRow stepper(std::string label, std::string shown, std::function<void(int)> step,
                              std::string help = {});
[[nodiscard]] MenuRow toggle(std::string label, bool& value, std::string help = {});

/// The choice `by` places from `value`, wrapping round.
template <class Choices, class Value>
[[nodiscard]] Value stepped(const Choices& choices, const Value& value, int by) {
    const auto count = std::ssize(choices);
    const auto place = std::ranges::find(choices, value) - std::begin(choices);
    return choices[static_cast<std::size_t>((place + by % count + count) % count)];
}

/// A row that steps `value` through `choices`.
template <class Value, class Choices>
[[nodiscard]] MenuRow option(std::string label, std::string shown, Value& value,
                             const Choices& choices, std::string help = {}) {
    return stepper(
        std::move(label), std::move(shown),
        [&value, choices](int by) { value = stepped(choices, value, by); }, std::move(help));
}

/// A row that steps through every member of an enumeration.
template <class Enum>
[[nodiscard]] MenuRow option(std::string label, Enum& value, std::string help = {}) {
    return option(std::move(label), capitalised(nameOf(value)), value, every<Enum>,
                  std::move(help));
}

struct MenuStyle {
    float rowHeight = 40;
    float textSize = 16;
    Align align = Align::Left; ///< Of rows without a value.
    std::optional<render::Colour> cursor;
    bool focused = true;
};

/// A list worked by keys, pad or mouse. It scrolls if it has more rows than room.
class Menu {
public:
    /// `describe` is asked again after every change, so that rows always show the present values.
    Menu(Frame& host, std::function<MenuRows()> describe);

    /// Takes this frame's menu actions and mouse. Back is left for the screen.
    void update();
    /// The parts of `update`, for a screen that shares devices out among several menus.
    void handle(const input::MenuEvent& event);
    /// True if the mouse selected a row.
    bool handlePointer();

    void layOut(const Rect& area, const MenuStyle& style = {});
    void draw(const Canvas& canvas) const;

    /// Describes the rows afresh, for a layout that depends on them.
    const MenuRows& refresh();
    [[nodiscard]] const MenuRows& rows() const { return rows_; }
    [[nodiscard]] int cursor() const { return cursor_; }
    void moveTo(int row);
    /// Of the selected row.
    [[nodiscard]] std::string help() const;

    [[nodiscard]] const Rect& area() const { return area_; }
    /// The rows that show, as laid out, and where each is.
    [[nodiscard]] int firstShown() const { return firstShown_; }
    [[nodiscard]] int endOfShown() const;
    [[nodiscard]] Rect boxOf(int row) const;

protected:
    Borrowed<Frame> frame;

private:
    void work(int by, bool choosing);

    std::function<MenuRows()> describe_;
    MenuRows rows_;
    int cursor_{};

    Rect area_;
    MenuStyle style_;
    int firstShown_{};
    int shown_{};
};

} // namespace twinwake::toolkit
