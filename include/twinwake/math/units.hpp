#pragma once

#include "twinwake/math/quantity.hpp"

namespace twinwake {

/// In space, a fighter is about 150 long.
using Length = Quantity<struct LengthTag, std::int64_t, 16>;

/// Radians.
using Angle = Quantity<struct AngleTag, std::int64_t, 30>;
inline constexpr Angle halfTurn{3'373'259'426};
inline constexpr Angle fullTurn = halfTurn * 2;
inline constexpr Angle quarterTurn = halfTurn / 2;

[[nodiscard]] constexpr Angle degrees(std::int64_t count) {
    return halfTurn * count / 180;
}

/// Game time. Rates in packs are given for a beat, which is a fifteenth of a second.
using Ticks = Quantity<struct TicksTag, std::int32_t>;
inline constexpr int ticksPerSecond = 120;
inline constexpr int ticksPerBeat = 8;
inline constexpr Ticks oneTick{1};

[[nodiscard]] constexpr Ticks beats(int count) {
    return {count * ticksPerBeat};
}

[[nodiscard]] constexpr Ticks seconds(int count) {
    return {count * ticksPerSecond};
}

/// Takes one tick off a timer that rests at zero.
constexpr void countDown(Ticks& timer) {
    if (timer > Ticks{}) timer -= oneTick;
}

} // namespace twinwake
