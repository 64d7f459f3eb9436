#pragma once

#include "elite/flight/ship.hpp"

namespace elite::flight {

// How far a seat's ship turns in one tick at a deflection, at its present speed.

[[nodiscard]] Angle rollPerTick(const Ship& ship, Deflection deflection, const Rules& rules);
[[nodiscard]] Angle pitchPerTick(const Ship& ship, Deflection deflection, const Rules& rules);

} // namespace elite::flight
