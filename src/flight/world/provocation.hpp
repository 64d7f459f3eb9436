#pragma once

#include "elite/flight/world.hpp"

namespace elite::flight {

/// How a ship, and any station that protects it, takes being shot at.
void provoke(World& world, const Rules& rules, Ship& victim, Handle attacker);

} // namespace elite::flight
