#pragma once

#include "twinwake/flight/arrivals.hpp"

namespace twinwake::flight {

/// Adds a ship whose random stream comes from its parent's, so that it is the same ship whichever
/// of several launches in a tick is made first. Null when there is no room.
Ship* addChild(World& world, const Rules& rules, Ship& parent, const Arrival& arrival);

/// What a ship leaves when it is shot to pieces, by a weapon that splits or by another.
void dropSalvage(World& world, const Rules& rules, Ship& wreck, bool split);

} // namespace twinwake::flight
