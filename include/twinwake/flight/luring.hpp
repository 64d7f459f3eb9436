#pragma once

#include "twinwake/flight/world.hpp"

namespace twinwake::flight {

// For a game to fly a ship that has no seat, in place of that ship's own steering. It still shoots
// and launches as it thinks fit.

/// Whether a seat's wake draws a swarm: it is under way, and fully charged or burning.
[[nodiscard]] bool isBright(const World& world, const Ship& ship, const Rules& rules);

/// Sets whom a ship rides: whoever it did, while that wake is bright and not far off, or else the
/// owner of the nearest bright wake within `reach`, or else nobody.
void seekLure(const World& world, Ship& ship, Length reach, const Rules& rules);

/// One tick of flying up the wake that it rides, to a place of its own in the string. False if it
/// rides none.
bool followLure(const World& world, Ship& ship, const Rules& rules);

/// One tick of making for the origin at `pace` of its top speed, and then slowly round it.
void circleOrigin(Ship& ship, Length radius, Ratio pace, const Rules& rules);

} // namespace twinwake::flight
