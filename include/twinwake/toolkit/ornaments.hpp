#pragma once

#include "twinwake/toolkit/screen.hpp"

namespace twinwake::toolkit {

// The hand of the almanac: what makes a screen look like a leaf of a pilot's book.

/// Covers the canvas with a sea chart, faint enough to write on.
void drawChartPaper(const Canvas& canvas);

/// A chart's border, graduated in light and dark bars, just inside `area`.
void drawNeatline(const Canvas& canvas, const Rect& area, render::Colour colour);

/// `turn` is the bearing of its north point, in radians clockwise.
void drawCompassRose(const Canvas& canvas, Point centre, float radius, render::Colour colour,
                     float turn = 0);

/// A dark plate with a ruled edge and heavier corners.
void drawPlate(const Canvas& canvas, const Rect& area, render::Colour edge);

/// A thick line over a thin one.
void drawDoubleRule(const Canvas& canvas, Point from, float width, render::Colour colour);

/// The line between two rows of a table.
void drawRule(const Canvas& canvas, Point from, float width);

/// Dots that lead the eye from a label to its figure. Those of different rows line up.
void drawLeader(const Canvas& canvas, Point from, float width);

void drawLozenge(const Canvas& canvas, Point centre, float reach, render::Colour colour);

} // namespace twinwake::toolkit
