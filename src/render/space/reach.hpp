// What the ribbon of a wake, its fire and a lane have in common.
#pragma once

#include "twinwake/render/projector.hpp"
#include "twinwake/render/space.hpp"

namespace twinwake::render {

/// A point of a wake, in the camera's frame.
struct WakeKnot {
    glm::vec3 place;
    glm::vec3 slope; ///< How far the place moves for a tick more of age.
    float age;       ///< In ticks.
};

/// From one point of a wake to the next.
struct Reach {
    const flight::Wake* wake;
    WakeKnot young, old;

    /// On the cubic through both knots, a share of the way from the young one.
    [[nodiscard]] WakeKnot at(float along) const;
    [[nodiscard]] float distance() const { return glm::length(young.place + old.place) / 2; }
};

struct WakeView {
    const Projector& projector;
    const Scene& scene;
    const Camera& camera;

    /// Two unit vectors square to a wake, and then its run.
    [[nodiscard]] glm::mat3 axesAt(const WakeKnot& knot) const;
    /// Falls to nothing close to the camera, where a wake would fill the view.
    [[nodiscard]] static float clarityAt(const glm::vec3& place, float clearWithin);
};

/// Two strands of light that leave the drives, with finer threads and a veil between them.
void drawRibbon(const WakeView& view, const Reach& reach);
/// Rings of barbs, for as long as a burn is giving its warning.
void drawWarning(const WakeView& view, const Reach& reach);
/// All that is younger than `alightTo`.
void drawFire(const WakeView& view, const Reach& reach, float alightTo);
/// Two amber rails, with lamps that travel along them.
void drawLane(const WakeView& view, const Reach& reach);

} // namespace twinwake::render
