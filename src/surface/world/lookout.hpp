#pragma once

#include "twinwake/surface/world.hpp"

// What assisted handling and the computer pilot both need to know about the ground ahead.

namespace twinwake::surface {

/// The lowest height that clears the ground and all that stands on it for the next second or so.
[[nodiscard]] Length safeHeight(const Planet& planet, const Craft& craft);

/// Whether the ground ahead rises faster than the craft does, and will soon meet it.
[[nodiscard]] bool bankAhead(const Planet& planet, const Craft& craft);

/// A cell in each of the districts that are within two of a place.
[[nodiscard]] std::array<Cell, 25> districtsRound(const Vector& place);

/// The vertical velocity that brings a craft down to a gentle touchdown.
[[nodiscard]] Length landingDescent(Length clearance);

} // namespace twinwake::surface
