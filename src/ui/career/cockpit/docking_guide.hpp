#pragma once

#include "twinwake/game/content.hpp"
#include "twinwake/render/space.hpp"

namespace twinwake::ui {

/// Live figures for each condition of docking.
void drawDockingGuide(const render::Canvas& glass, const render::Scene& scene,
                      flight::SeatIndex seat, const flight::Ship& tower,
                      const game::Content& content);

} // namespace twinwake::ui
