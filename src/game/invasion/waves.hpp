#pragma once

#include "elite/game/invasion.hpp"

namespace elite::game {

/// Brings in the next of the wave's ships, in a group, if the fight has room for them.
void sendAttackers(Invasion& invasion, const Rules& rules);

/// Thargons do not count: they die with the last Thargoid.
[[nodiscard]] int attackersFlying(const flight::World& world);

} // namespace elite::game
