#pragma once

#include "sky/planet.hpp"

namespace twinwake::render {

/// Islets at sea and knolls on land, in three sizes, each of which shows only from close by.
void drawIslets(const PlanetView& planet);

} // namespace twinwake::render
