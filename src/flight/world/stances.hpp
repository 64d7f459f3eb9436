#pragma once

#include "twinwake/flight/world.hpp"

namespace twinwake::flight {

/// By its faction alone. One that has since been provoked has `Role::Hostile`.
[[nodiscard]] Stance stanceToSeats(const Ship& ship, const Rules& rules);

/// How a ship that is not in a seat regards any other, now.
[[nodiscard]] Stance stanceOf(const Ship& ship, const Ship& other, const Rules& rules);

/// Whether two ships, in seats or not, are on one side.
[[nodiscard]] bool areAllies(const World& world, const Ship& one, const Ship& other,
                             const Rules& rules);

/// How a ship, and any station that protects it, takes being shot at.
void provoke(World& world, const Rules& rules, Ship& victim, const Party& attacker);

} // namespace twinwake::flight
