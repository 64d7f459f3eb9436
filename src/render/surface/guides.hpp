#pragma once

#include "surface/vantage.hpp"

namespace twinwake::render {

/// The dials stand in the bottom left corner of a view, and the map in the bottom right.
inline constexpr float panelMargin = 14;
[[nodiscard]] inline float dialsWidthIn(const Rect& view) {
    return std::min(214.F, (view.width - 2 * panelMargin) * 0.27F);
}
[[nodiscard]] inline float mapSideIn(const Rect& view) {
    return std::min(view.height * 0.3F, 140.F);
}

/// What is drawn over the landscape to steer and aim by: arrows, rings and marks.
void drawGuides(const Vantage& view);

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
