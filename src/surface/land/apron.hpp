#pragma once

#include "elite/surface/planet.hpp"

namespace elite::surface {

/// How far a place is outside the nearest pad's square: negative inside it.
[[nodiscard]] Length distanceFromPads(const Planet& planet, const Vector& place);

} // namespace elite::surface
