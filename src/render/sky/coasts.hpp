#pragma once

#include "sky/planet.hpp"
#include "sky/relief.hpp"

namespace twinwake::render {

/// A planet's heights, and their contours. The sea is at 0.
struct Geography {
    Relief relief;
    Engraving outline; ///< The shore alone and roughly, for a planet that is far off.
    Engraving shelf, shore, hills, peaks;
    std::vector<glm::vec3> harbours;

    explicit Geography(std::uint32_t seed);
};

/// Coasts, heights, harbour lights and islets, each finer as the planet nears.
void drawCoasts(const PlanetView& planet, const Geography& geography);

} // namespace twinwake::render
