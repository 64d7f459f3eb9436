#include "twinwake/render/space.hpp"

#include <glm/trigonometric.hpp>

namespace twinwake::render {
namespace {

/// The columns of `axes` as they are for someone looking out through `view`.
glm::mat3 through(const glm::mat3& axes, flight::View view) {
    return axes * stanceOf({{}, flight::lookingOut({}, view)}).axes;
}

/// How far the nose has run ahead of a camera that trails it, eased so that it is never far.
glm::vec3 swingOf(const Scene& scene, const ShipEffects& shown, const glm::vec3& nose) {
    constexpr float mostSwing = 0.1F;
    const glm::vec3 lag = shown.chase[2] - shown.chaseTurned[2] * (1 - scene.blend) - nose;
    return lag * (mostSwing / (0.2F + glm::length(lag)));
}

/// From -1 to 1 on each axis, at rates that never fall into step.
glm::vec3 tremorOf(const Scene& scene, const ShipEffects& shown) {
    if (scene.options.reduceMotion) return {};
    const float strength = std::max(shown.shake, 0.07F * shown.boost);
    return glm::sin(glm::vec3{53, 67, 43} * scene.seconds() + 1.F) * strength;
}

float wideningOf(const Scene& scene, const ShipEffects& shown) {
    return scene.options.reduceMotion ? 0 : 0.2F * shown.boost + 0.05F * shown.ride;
}

/// Where the chase camera is from its ship, in the world's frame.
glm::vec3 offsetAstern(const Scene& scene, const flight::Ship& ship, const glm::mat3& axes) {
    const float distance = 300 + 3.2F * scene.meshes[ship.hull].radius;
    const glm::vec3 astern = axes[1] * 0.28F - axes[2];
    const ShipEffects* shown = scene.effects.of(ship);
    if (shown == nullptr || scene.options.reduceMotion) return astern * distance;
    const glm::vec3 tremor = axes * tremorOf(scene, *shown) * 0.02F;
    // A boost leaves the camera behind.
    return (astern - swingOf(scene, *shown, axes[2]) + tremor) *
           (distance * (1 + 0.1F * shown->boost));
}

} // namespace

Stance Scene::stanceOf(const flight::Ship& ship) const {
    const ShipEffects* shown = effects.of(ship);
    if (shown == nullptr) return render::stanceOf(ship.pose);
    // A tick's turn is so small that blending the axes leaves them square to 1 part in 10,000.
    const float back = 1 - blend;
    const glm::mat3 axes = shown->axes - shown->turned * back;
    if (!shown->corrected) return {ship.pose.position - toVector(shown->moved * back), axes};
    const glm::mat3 eased = axes + shown->misturned;
    return {ship.pose.position + toVector(shown->misplaced - shown->moved * back),
            axesFacing(eased[2], eased[1])};
}

float Scene::seconds() const {
    return (as<float>(effects.clock()) - 1 + blend) / ticksPerSecond;
}

Projector projectorFor(const Canvas& canvas, const Rect& viewport, const Scene& scene,
                       const Camera& camera) {
    const Rect pixels = canvas.clipped(viewport).inPixels().bounds();
    const float chosen = Lens{pixels, scene.options.fieldOfView}.focalLength();
    return {canvas, viewport, Lens::withFocalLength(pixels, chosen / (1 + camera.widening))};
}

Camera cockpitCamera(const Scene& scene, flight::SeatIndex seat) {
    const flight::Ship& ship = scene.world.shipOf(seat);
    Camera camera{.stance = scene.stanceOf(ship), .aboard = ship.handle, .pilotOf = ship.handle};
    camera.stance.axes = through(camera.stance.axes, scene.world.seats[seat].view);

    const ShipEffects* shown = scene.effects.of(ship);
    if (shown == nullptr) return camera;
    camera.velocity = shown->moved;
    camera.widening = wideningOf(scene, *shown);
    // It shakes about the line of sight, so that it never spoils the aim.
    camera.stance.axes *= rotation({0, 0, 1}, 0.025F * tremorOf(scene, *shown).z);
    return camera;
}

Camera pilotCamera(const Scene& scene, flight::SeatIndex seat) {
    Camera camera = cockpitCamera(scene, seat);
    if (scene.options.viewpoints[seat] == Viewpoint::Cockpit ||
        scene.world.seats[seat].view != flight::View::Front)
        return camera;

    const flight::Ship& ship = scene.world.shipOf(seat);
    const ShipEffects* shown = scene.effects.of(ship);
    const glm::mat3 axes = camera.stance.axes;
    const glm::vec3 astern = offsetAstern(scene, ship, axes);
    // It is a little late in a roll too, so that the ship is seen to make it.
    glm::vec3 roof = axes[1];
    if (shown != nullptr && !scene.options.reduceMotion)
        roof += (shown->chase[1] - shown->chaseTurned[1] * (1 - scene.blend)) * 0.4F;
    camera.stance.position += toVector(astern);
    camera.stance.axes = axesFacing(axes[2] * as<float>(sightsMeetAt) - astern, roof);
    camera.aboard = {};
    return camera;
}

Camera chaseCamera(const Scene& scene, const flight::Ship& ship) {
    Camera camera{.stance = scene.stanceOf(ship)};
    if (const ShipEffects* shown = scene.effects.of(ship)) {
        camera.stance.axes = shown->chase - shown->chaseTurned * (1 - scene.blend);
        camera.stance.axes *= rotation({0, 0, 1}, 0.02F * tremorOf(scene, *shown).z);
        camera.velocity = shown->moved;
        camera.widening = wideningOf(scene, *shown);
    }
    float distance = 190 + 2.7F * scene.meshes[ship.hull].radius;
    if (!ship.flying()) {
        const float wrecked = (as<float>(scene.world.tick - ship.since) + scene.blend) / 150;
        distance *= 2.4F - 1.4F * std::exp(-std::max(wrecked, 0.F));
    }
    camera.stance.position += toVector(camera.stance.axes * glm::vec3{0, 0.27F, -1} * distance);
    camera.stance.axes *= rotation({1, 0, 0}, ship.flying() ? 0.12F : 0.26F);
    return camera;
}

} // namespace twinwake::render
