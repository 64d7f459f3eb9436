#include "settings/keyboard_picture.hpp"

namespace twinwake::ui {
namespace {

using input::Key;

struct DrawnKey {
    Key key{};
    std::string_view cap; ///< When its name would not fit.
    float width = 1;
    float gapBefore = 0;
};

constexpr Point keyboardSize{18.4F, 6};

// clang-format off
const std::vector<std::vector<DrawnKey>>& keyboardRows() {
    using enum Key;
    static const std::vector<std::vector<DrawnKey>> rows{
        {{Escape, "", 1.5F}, {F1, "", 1, 0.5F}, {F2}, {F3}, {F4}, {F5, "", 1, 0.5F}, {F6}, {F7},
         {F8}, {F9, "", 1, 0.5F}, {F10}, {F11}, {F12}},
        {{Grave, "`"}, {Digit1}, {Digit2}, {Digit3}, {Digit4}, {Digit5}, {Digit6}, {Digit7},
         {Digit8}, {Digit9}, {Digit0}, {Minus, "-"}, {Equals, "="}, {Backspace, "Back", 2},
         {Insert, "Ins", 1, 0.4F}, {Home, "Hm"}, {PageUp, "P↑"}},
        {{Tab, "", 1.5F}, {Q}, {W}, {E}, {R}, {T}, {Y}, {U}, {I}, {O}, {P}, {LeftBracket},
         {RightBracket}, {Backslash, "\\", 1.5F},
         {Delete, "Del", 1, 0.4F}, {End}, {PageDown, "P↓"}},
        {{A, "", 1, 1.75F}, {S}, {D}, {F}, {G}, {H}, {J}, {K}, {L}, {Semicolon, ";"}, {Quote, "'"},
         {Enter, "", 2.25F}},
        {{LeftShift, "Sh", 1.25F}, {Iso, "<"}, {Z}, {X}, {C}, {V}, {B}, {N}, {M}, {Comma, ","},
         {Period, "."}, {Slash, "/"}, {RightShift, "Shift", 2.75F}, {Up, "↑", 1, 1.4F}},
        {{LeftControl, "Ctrl", 1.5F}, {LeftAlt, "Alt", 1.5F, 1}, {Space, "", 7},
         {RightAlt, "Alt", 1.5F}, {RightControl, "Ctrl", 1.5F, 1},
         {Left, "←", 1, 0.4F}, {Down, "↓"}, {Right, "→"}}};
    return rows;
}
// clang-format on

std::string_view capOf(const DrawnKey& drawn, const input::Keycaps& keycaps) {
    if (!keycaps[drawn.key].empty()) return keycaps[drawn.key];
    return drawn.cap.empty() ? nameOf(drawn.key) : drawn.cap;
}

} // namespace

void drawKeyboard(const Canvas& canvas, const Rect& area, const input::Snapshot& devices,
                  const KeyColours& colours) {
    const render::Palette& palette = canvas.palette();
    const float unit = std::min(area.width / keyboardSize.x, area.height / keyboardSize.y);
    Rect board = Rect::about(area.centre(), keyboardSize * unit);
    for (const auto& keys : keyboardRows()) {
        Rect row = board.cutTop(unit);
        for (const DrawnKey& drawn : keys) {
            row.cutLeft(drawn.gapBefore * unit);
            const Rect box = row.cutLeft(drawn.width * unit).inset(unit * 0.06F);
            const std::optional<render::Colour> lit = colours[drawn.key];
            canvas.fill(box, lit ? faded(*lit, 0.3F) : faded(palette.faint, 0.45F));
            if (lit) canvas.outline(box, {*lit, 1.2F, false});
            canvas.textIn(box.inset(2, 0), capOf(drawn, devices.keycaps),
                          {.colour = lit.value_or(palette.dim),
                           .size = unit * 0.31F,
                           .align = Align::Centre});
        }
    }
}

} // namespace twinwake::ui
