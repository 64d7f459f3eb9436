#pragma once

#include "twinwake/render/space.hpp"

namespace twinwake::ui {

/// Gates along the slot's axis that turn with the station, and live figures for each condition of
/// docking.
void drawDockingGuide(const render::Canvas& glass, const render::Scene& scene,
                      flight::SeatIndex seat, const flight::Ship& station);

} // namespace twinwake::ui
