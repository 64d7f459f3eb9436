#pragma once

#include "twinwake/surface/planet.hpp"

namespace twinwake::surface {

/// How far a place is outside the nearest pad's square: negative inside it.
[[nodiscard]] Length distanceFromPads(const Planet& planet, const Vector& place);

} // namespace twinwake::surface
