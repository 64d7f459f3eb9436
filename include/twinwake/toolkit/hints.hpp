#pragma once

#include "twinwake/input/actions.hpp"
#include "twinwake/toolkit/screen.hpp"

#include <optional>
#include <string>
#include <vector>

namespace twinwake::toolkit {

/// A control and what it does. A hint for a menu action can also be clicked.
struct Hint {
    Hint(input::MenuAction menuAction, std::string meaning)
        : action{menuAction}, text{std::move(meaning)} {}
    Hint(std::string control, std::string meaning)
        : keys{std::move(control)}, text{std::move(meaning)} {}

    std::optional<input::MenuAction> action;
    std::string keys;
    std::string text;
};
using Hints = std::vector<Hint>;

/// Move, select and back: what most menus need.
[[nodiscard]] Hints menuHints(std::string select = "Select", std::string back = "Back");
/// For a menu with values to change as well.
[[nodiscard]] Hints optionHints(std::string select = "Select", std::string back = "Back");

/// In one line, centred in `area`. These cannot be clicked: those of a HintBar can.
void drawHints(const Canvas& canvas, const Frame& frame, const Rect& area, const Hints& hints);

class HintBar {
public:
    void layOut(Frame& frame, const Rect& area, Hints hints);
    void draw(const Canvas& canvas, const Frame& frame) const {
        drawHints(canvas, frame, area_, hints_);
    }

private:
    Rect area_;
    Hints hints_;
};

/// A key's name in a small box, or a pad's round button, whose left edge is at `at`. Gives its
/// width.
float drawKeycap(const Canvas& canvas, Point at, std::string_view keys, float size,
                 render::Colour colour);
[[nodiscard]] float keycapWidth(std::string_view keys, float size);

} // namespace twinwake::toolkit
