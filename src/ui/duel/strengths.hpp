#pragma once

#include "common/toolkit.hpp"
#include "twinwake/flight/rules.hpp"

namespace twinwake::ui {

/// Bars that compare a ship with the others that a duel offers.
void drawStrengths(const Canvas& canvas, const Rect& area, flight::ShipType ship,
                   const flight::Rules& rules, render::Colour colour);

/// A sentence with a laser's figures.
[[nodiscard]] std::string describeLaser(flight::Laser laser, const flight::Rules& rules);

} // namespace twinwake::ui
