#pragma once

#include "twinwake/flight/world.hpp"

namespace twinwake::flight {

inline constexpr Angle trafficTurnRate = Angle::of(1, 16); ///< Per beat.

/// Tactics compare cosines in thirty-sixths.
[[nodiscard]] constexpr Ratio thirtySixths(int count) {
    return Ratio::of(count, 36);
}

struct SteeringStyle {
    Ratio deadZone = thirtySixths(2);
    Ratio speedsUpFrom = thirtySixths(22);
    Ratio brakesFrom = thirtySixths(18); ///< Nearer to abeam than this, it holds its speed.
    Speed braking = Speed::of(3, 2);
    bool turnsFromAstern = false; ///< Whether it turns round for something directly behind.
};

/// Sets a ship's pitch, roll and throttle to bring it round towards `wanted`.
void steer(Ship& ship, const Direction& wanted, const Rules& rules,
           const SteeringStyle& style = {});

void changeSpeed(Ship& ship, Speed change, const Rules& rules);

/// One think of a peaceful ship that is bound for the station's mouth.
void approachStation(Ship& ship, const Ship& station, const Rules& rules);

} // namespace twinwake::flight
