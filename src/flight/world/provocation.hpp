#pragma once

#include "twinwake/flight/world.hpp"

namespace twinwake::flight {

/// How a ship, and any station that protects it, takes being shot at.
void provoke(World& world, const Rules& rules, Ship& victim, Handle attacker);

} // namespace twinwake::flight
