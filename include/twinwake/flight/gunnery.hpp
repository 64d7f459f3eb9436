#pragma once

#include "twinwake/flight/world.hpp"

namespace twinwake::flight {

// What sights, aim help and computer pilots ask about a shot.

/// Where to aim at something that holds its course, as an offset like the one given.
[[nodiscard]] Vector leadOffset(const Vector& offset, const Vector& travelPerBeat,
                                const Weapon& weapon);
/// The place for a lead marker. For a weapon that strikes at once, it is the target's own.
[[nodiscard]] Vector leadPoint(const Vector& from, const Ship& target, const Weapon& weapon);

/// Whether a shot at the lead point would still do damage when it got there.
[[nodiscard]] bool inRange(const Vector& from, const Ship& target, const Weapon& weapon);

/// The enemy that is nearest to a seat's line of sight, and within 45 degrees of it.
[[nodiscard]] const Ship* quarryOf(const World& world, SeatIndex seat);

/// The way that a seat's next shot will go: along its line of sight, but for aim help.
[[nodiscard]] Direction lineOfFire(const World& world, SeatIndex seat, const Rules& rules);

} // namespace twinwake::flight
