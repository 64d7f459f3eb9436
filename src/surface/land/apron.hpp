#pragma once

#include "twinwake/surface/planet.hpp"

namespace twinwake::surface {

/// How far a place is outside the nearest pad's square: negative inside it.
[[nodiscard]] Length distanceFromPads(const Planet& planet, const Vector& place);

/// For a place within `radius` of the middle of a basin, the square of its share of the way out.
[[nodiscard]] std::optional<Ratio> reachIntoBasin(const Planet& planet, const Vector& place,
                                                  Length radius);

} // namespace twinwake::surface
