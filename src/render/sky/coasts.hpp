#pragma once

#include "sky/planet.hpp"
#include "sky/surveyor.hpp"

namespace twinwake::render {

/// A planet's heights, and their contours. The sea is at 0.
struct Geography {
    Relief relief;
    Survey sketch, outline; ///< The shore roughly: for a small view, and for a planet far off.
    Survey shelf, shore, hills, peaks;
    std::vector<glm::vec3> harbours;

    explicit Geography(std::uint32_t seed);
};

/// The shore, and as the planet nears its shelves and heights.
void drawCoasts(const PlanetView& planet, const Geography& geography);
void drawHarbours(const PlanetView& planet, const Geography& geography);

} // namespace twinwake::render
