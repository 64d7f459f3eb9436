#pragma once

#include "sky/globe.hpp"
#include "twinwake/render/options.hpp"

namespace twinwake::render {

/// The planet and the sun, from one viewer.
class Bodies {
public:
    Bodies(const Projector& projector, const Stance& viewer, const Sky& sky, const Options& options,
           float seconds);

    /// Towards the sun, in the viewer's frame.
    [[nodiscard]] const glm::vec3& light() const { return light_; }

    /// The angle from `light` to the edge of the sun's corona. Nothing if none of that is in view.
    [[nodiscard]] std::optional<float> glare() const;

    /// Nebulae, stars and the seamark, which go behind everything.
    void drawBackdrop() const;

    /// Draws those whose horizon is at least `distance` away, if it has not already.
    void drawBeyond(float distance);

private:
    /// From a body's own axes into its globe's frame.
    [[nodiscard]] glm::mat3 spinOf(const Globe& globe) const;
    void showSun(const Globe& globe) const;
    void showPlanet(const Globe& globe) const;

    const Projector& projector_;
    const Stance& viewer_;
    const Sky& sky_;
    const Options& options_;
    float seconds_;
    glm::vec3 light_;
    std::optional<Globe> sun_, planet_;
};

} // namespace twinwake::render
