#pragma once

#include "surface/vantage.hpp"

namespace twinwake::render {

/// What is drawn over the landscape to steer and aim by: arrows, rings and marks.
void drawGuides(const Vantage& view);
/// Arcs on either side of the seat's own craft, as there are round the sights in space.
void drawCraftGauges(const Vantage& view, const Canvas& overlay);

/// Words on a backing, which they need over a bright landscape.
inline void drawTag(const Canvas& canvas, Point centre, std::string_view words, TextStyle style) {
    style.align = Align::Centre;
    canvas.tag(centre, words, style, style.size * 0.55F);
}

/// A lamp's amber, until it is nearly out.
[[nodiscard]] inline Colour colourOf(const surface::Call& call, const Palette& palette) {
    return call.light > seconds(15) ? palette.frame : palette.danger;
}

} // namespace twinwake::render
