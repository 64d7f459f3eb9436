#pragma once

#include "frame/screen.hpp"
#include "twinwake/input/actions.hpp"

#include <functional>
#include <span>
#include <string>
#include <vector>

namespace twinwake::ui {

// The furniture that screens share, so that they all look and read alike.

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

struct Page {
    std::string_view title;
    std::string_view note; ///< Opposite the title.
    std::string_view help; ///< A sentence above the hints.
    Hints hints;
    std::optional<render::Colour> helpColour;
    std::function<void(const Rect&)> drawNote; ///< For a note that is more than words.
};

/// Draws stars, a heading and hints, and gives the area left for the screen's own matter.
Rect drawPage(const Canvas& canvas, Context& context, const Page& page);

/// Dims what is behind, draws a framed box with hints under it, and gives the area inside.
Rect drawDialogue(const Canvas& canvas, Context& context, Point size, const Page& page);

/// In one line, centred in `area`.
void drawHints(const Canvas& canvas, Context& context, const Rect& area, const Hints& hints);

/// A key's name in a small box, whose left edge is at `at`. Gives its width.
float drawKeycap(const Canvas& canvas, Point at, std::string_view keys, float size,
                 render::Colour colour);
[[nodiscard]] float keycapWidth(std::string_view keys, float size);

/// A framed area with a caption. Gives the area inside.
Rect drawPanel(const Canvas& canvas, const Rect& area, std::string_view caption,
               std::optional<render::Colour> colour = {});

/// A panel in a seat's colour, with its marker.
Rect drawSeatPanel(const Canvas& canvas, const Rect& area, flight::SeatIndex seat,
                   std::string_view caption);

/// A slowly drifting field of stars.
void drawStars(const Canvas& canvas, float clockSeconds);

} // namespace twinwake::ui
