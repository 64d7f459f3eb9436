#pragma once

#include "twinwake/render/hull.hpp"
#include "twinwake/render/space.hpp"

namespace twinwake::render {

/// Draws a scene's ships, and what belongs to them, for one camera.
class Fleet {
public:
    /// `light` is towards the sun, in the camera's frame, and `glare` is as Bodies gives it.
    Fleet(const Projector& projector, const Scene& scene, const Camera& camera,
          const glm::vec3& light, std::optional<float> glare = {});

    [[nodiscard]] bool shows(const flight::Ship& ship) const {
        return ship.flying() && ship.handle != camera_.aboard;
    }
    void drawShip(const flight::Ship& ship) const;
    /// Whether or not the ship itself is in view.
    void drawBeam(const flight::Ship& ship) const;

private:
    [[nodiscard]] Placement placementOf(const flight::Ship& ship, const ShipEffects* shown) const;
    [[nodiscard]] bool againstSun(const glm::vec3& centre, float radius) const;
    [[nodiscard]] float opacityOf(const flight::Ship& ship, const glm::vec3& centre) const;
    [[nodiscard]] float opacityOfRock(const flight::Ship& rock) const;
    void drawStruck(const flight::Ship& ship, Placement placement, Finish finish,
                    const ShipEffects& shown) const;

    const Projector& projector_;
    const Scene& scene_;
    const Camera& camera_;
    glm::vec3 light_;
    std::optional<float> glare_;
    float pulse_; ///< Of the drives.
};

} // namespace twinwake::render
