#pragma once

#include "canvas/hues.hpp"
#include "sky/globe.hpp"

namespace twinwake::render {

/// In its radii: how far a planet's rings and the light of its air reach.
inline constexpr float planetReach = 2;

/// A planet as one viewer sees it. Directions are in the globe's frame.
struct PlanetView {
    const Globe& globe;
    const PlanetLook& look;
    glm::mat3 turn;  ///< From the planet's own axes, whose y is its pole.
    glm::vec3 light; ///< Towards the sun.
    float noon;      ///< How bright its ground is under the sun, up to 0.95.

    /// From 0 at night to 1.
    [[nodiscard]] float daylight(const glm::vec3& normal) const {
        return std::clamp(glm::dot(normal, light) * 1.1F + 0.22F, 0.F, 1.F);
    }
    [[nodiscard]] Colour lit(Colour colour, float day) const {
        return Blend{colour, 0.05F + noon * day}({3, 5, 12});
    }
};

void drawPlanet(const PlanetView& planet);

} // namespace twinwake::render
