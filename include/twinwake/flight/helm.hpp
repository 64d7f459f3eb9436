#pragma once

#include "twinwake/flight/ship.hpp"

namespace twinwake::flight {

/// Whether the rules let a ship yaw, and so offer simple steering.
[[nodiscard]] inline bool canYaw(const Rules& rules) {
    return rules.steering.yaw > Ratio{};
}

/// Per beat at full deflection, as the ship is flying now.
[[nodiscard]] Angle pitchRateOf(const Ship& ship, const Rules& rules);

// How far a seat's ship turns in one tick at a deflection, at its present speed.

[[nodiscard]] Angle rollPerTick(const Ship& ship, Deflection deflection, const Rules& rules);
[[nodiscard]] Angle pitchPerTick(const Ship& ship, Deflection deflection, const Rules& rules);

// The reverse: the deflection that turns it so far in one tick, or as far as it can.

[[nodiscard]] Deflection rollFor(const Ship& ship, Angle perTick, const Rules& rules);
[[nodiscard]] Deflection pitchFor(const Ship& ship, Angle perTick, const Rules& rules);

} // namespace twinwake::flight
