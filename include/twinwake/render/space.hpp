#pragma once

#include "twinwake/game/marks.hpp"
#include "twinwake/render/effects.hpp"
#include "twinwake/render/options.hpp"
#include "twinwake/render/sky.hpp"

namespace twinwake::game {
struct Content;
}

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
    /// Where ships can dock, the rules that towers' leading lights answer to.
    const game::Content* harbours{};
    std::span<const game::PlayMark> marks{}; ///< What is played for.
    /// For each seat, the mark that it should make for.
    std::array<std::optional<std::size_t>, flight::maxSeats> sought{};

    /// Between ticks, by `blend`.
    [[nodiscard]] Stance stanceOf(const flight::Ship& ship) const;
    /// A clock for whatever turns, pulses or blinks. It stops when the game does.
    [[nodiscard]] float seconds() const;
    /// The colours that this world is drawn in.
    [[nodiscard]] Palette adapt(Palette palette) const;
};

struct Camera {
    Stance stance;
    glm::vec3 velocity{};   ///< Per tick. It draws the dust out into streaks.
    flight::Handle aboard;  ///< The ship that it is inside, which is not drawn.
    flight::Handle pilotOf; ///< The ship that is flown by it, whose wake is kept out of the way.
    float widening{};       ///< The share by which it sees more than the chosen field of view.
};

/// Looking out through a seat's present view.
[[nodiscard]] Camera cockpitCamera(const Scene& scene, flight::SeatIndex seat);
/// How far ahead of a ship its line of fire crosses the sights of a camera that is behind it.
/// Nearer or further, they part by less than a hull.
inline constexpr Length sightsMeetAt = Length::of(1'500);
/// What a seat flies by, as its options say. Only the view ahead can be from behind the ship.
[[nodiscard]] Camera pilotCamera(const Scene& scene, flight::SeatIndex seat);
/// For an onlooker: behind and above a ship, swinging after it. It backs away from a wreck.
[[nodiscard]] Camera chaseCamera(const Scene& scene, const flight::Ship& ship);

/// What space is drawn through, and so what marks that belong on things in space need too.
[[nodiscard]] Projector projectorFor(const Canvas& canvas, const Rect& viewport, const Scene& scene,
                                     const Camera& camera);

/// Space with no cockpit: stars, dust, planet, sun, boundary, ships, wakes, shots and effects.
void drawSpace(const Canvas& canvas, const Rect& viewport, const Scene& scene,
               const Camera& camera);

/// The part of drawSpace that transforms, culls, projects and clips ships, in slot order.
void drawShips(const Projector& projector, const Scene& scene, const Camera& camera);

/// `lens` is that of the camera's viewport, such as `Lens{splitScreen(window, 2)[0], 50}`.
[[nodiscard]] Verdict verdictOf(const Scene& scene, const Camera& camera, const Lens& lens,
                                const flight::Ship& ship);

} // namespace twinwake::render
