#pragma once

#include "elite/render/space.hpp"
#include "elite/ui/app.hpp"
#include "frame/screen.hpp"

namespace elite::ui {

// The debug overlay, in two parts: one over any screen, and one in each view of space.

void drawFrameCost(const Canvas& canvas, const FrameCost& cost);

/// The tick, and why each ship is or is not drawn in a seat's present view.
void drawVerdicts(const Canvas& canvas, const Rect& viewport, const render::Scene& scene,
                  flight::SeatIndex seat);

} // namespace elite::ui
