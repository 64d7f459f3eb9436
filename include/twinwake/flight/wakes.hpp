#pragma once

#include "twinwake/flight/world.hpp"

#include <span>

namespace twinwake::flight {

/// Null if the ship has none, or has yet to lay its first point.
[[nodiscard]] const Wake* wakeOf(const World& world, Handle owner);

/// Where a wake starts, ahead of its points: at its ship, unless that is lost or has jumped away.
[[nodiscard]] std::optional<Vector> headOf(const World& world, const Wake& wake);

/// The part of a wake's middle line that is nearest to some place.
struct WakeSpot {
    Vector offset; ///< From that place.
    Vector run;    ///< The way that the wake was laid there, at no particular length.
    Ticks age;
};

/// Nothing unless the wake passes within `reach` of the place.
[[nodiscard]] std::optional<WakeSpot> nearestSpot(const World& world, const Wake& wake,
                                                  const Vector& place, Length reach);

/// An opponent that is riding this ship's wake.
[[nodiscard]] const Ship* riderOf(const World& world, const Ship& ship);

/// A wake whose fire is coming, or has come, and would hurt a seat within `margin` of where it is.
[[nodiscard]] const Wake* burnThreatening(const World& world, SeatIndex seat, const Rules& rules,
                                          Length margin = {});

[[nodiscard]] bool canBurn(const World& world, SeatIndex seat, const Rules& rules);

/// A wake that stays for good, through 2 to `maxWakePoints` places, each within 30,000 of the next.
/// Repeat the first to close a loop. False if there are too few or too many, or there is no room.
bool addLane(World& world, std::span<const Vector> places, Length breadth);

} // namespace twinwake::flight
