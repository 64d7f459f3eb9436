#pragma once

#include "twinwake/flight/ship.hpp"

namespace twinwake::flight {

// How far a seat's ship turns in one tick at a deflection, at its present speed.

[[nodiscard]] Angle rollPerTick(const Ship& ship, Deflection deflection, const Rules& rules);
[[nodiscard]] Angle pitchPerTick(const Ship& ship, Deflection deflection, const Rules& rules);

// The reverse: the deflection that turns it so far in one tick, or as far as it can.

[[nodiscard]] Deflection rollFor(const Ship& ship, Angle perTick, const Rules& rules);
[[nodiscard]] Deflection pitchFor(const Ship& ship, Angle perTick, const Rules& rules);

} // namespace twinwake::flight
