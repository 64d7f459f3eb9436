#pragma once

#include "common/toolkit.hpp"
#include "twinwake/flight/rules.hpp"

namespace twinwake::ui {

/// A compass rose whose points compare a hull with the others that a duel offers.
void drawStrengths(const Canvas& canvas, const Rect& area, const flight::Hull& hull,
                   const flight::Rules& rules, render::Colour colour);

/// A sentence with a weapon's figures.
[[nodiscard]] std::string describeWeapon(const flight::Weapon& weapon, const flight::Rules& rules);

} // namespace twinwake::ui
