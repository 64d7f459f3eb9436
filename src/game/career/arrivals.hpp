#pragma once

#include "career/orders.hpp"

// Putting ships into the commander's part of space. Places are as the commander sees them.

namespace twinwake::game {

inline constexpr Vector groupSpacing = vectorOf(420, 110, 260);

using Arrivals = decltype(Affair::quarry);

[[nodiscard]] Vector placeIn(Quarter quarter, Random& random);

/// Those ahead meet the commander, and those astern follow. Null if there is no room.
flight::Ship* bringIn(Play play, const flight::Spawn& spawn, const Vector& seen);
Arrivals bringIn(Play play, const std::vector<ShipGroup>& groups);

/// A ship that is to be guarded, between the commander and those that are after it.
flight::Handle bringInCharge(Play play, const flight::Spawn& spawn, const Arrivals& hunters);

} // namespace twinwake::game
