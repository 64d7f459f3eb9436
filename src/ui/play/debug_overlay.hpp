#pragma once

#include "common/toolkit.hpp"
#include "twinwake/render/space.hpp"
#include "twinwake/ui/app.hpp"

namespace twinwake::ui {

// The debug overlay, in two parts: one over any screen, and one in each view of space.

void drawFrameCost(const Canvas& canvas, const FrameCost& cost);

/// The tick, and why each ship is or is not drawn in a seat's present view.
void drawVerdicts(const Canvas& canvas, const Rect& viewport, const render::Scene& scene,
                  flight::SeatIndex seat);

} // namespace twinwake::ui
