#pragma once

#include "twinwake/render/effects.hpp"
#include "twinwake/render/options.hpp"
#include "twinwake/render/sky.hpp"

namespace twinwake::render {

/// All that one frame is drawn from. Make one each frame and draw every view from it.
struct Scene {
    const flight::World& world;
    const flight::Rules& rules;
    const Effects& effects;
    const model::Library& meshes;
    float blend = 1; ///< How far from the tick before to the latest, 0 to 1.
    Sky sky = duelSky();
    Options options;

    /// Between ticks, by `blend`.
    [[nodiscard]] Stance stanceOf(const flight::Ship& ship) const;
    /// A clock for whatever turns, pulses or blinks. It stops when the game does.
    [[nodiscard]] float seconds() const;
    /// The colours that this world is drawn in.
    [[nodiscard]] Palette adapt(Palette palette) const;
};

struct Camera {
    Stance stance;
    glm::vec3 velocity{};  ///< Per tick. It draws the dust out into streaks.
    flight::Handle aboard; ///< The ship that it is inside, which is not drawn.
};

/// Looking out through a seat's present view.
[[nodiscard]] Camera cockpitCamera(const Scene& scene, flight::SeatIndex seat);
/// Behind and above a ship, swinging after it. It backs away from a wreck.
[[nodiscard]] Camera chaseCamera(const Scene& scene, const flight::Ship& ship);

/// Space with no cockpit: stars, dust, planet, sun, boundary, ships, beams and effects.
void drawSpace(const Canvas& canvas, const Rect& viewport, const Scene& scene,
               const Camera& camera);

/// The part of drawSpace that transforms, culls, projects and clips ships, in slot order.
void drawShips(const Projector& projector, const Scene& scene, const Camera& camera);

/// A ship as a viewer sees it.
struct Contact {
    BasicPlacement<double> placement;
    Verdict verdict{};
};

/// `lens` is that of the viewer's viewport, such as `Lens{splitScreen(window, 2)[0], 50}`.
[[nodiscard]] Contact contactOf(const Pose& viewer, const Lens& lens, const flight::Ship& ship,
                                const flight::Rules& rules, const model::Library& meshes);

} // namespace twinwake::render
