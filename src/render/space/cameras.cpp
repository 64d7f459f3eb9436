#include "twinwake/render/space.hpp"

namespace twinwake::render {
namespace {

/// The columns of `axes` as they are for someone looking out through `view`.
glm::mat3 through(const glm::mat3& axes, flight::View view) {
    return axes * stanceOf({{}, flight::lookingOut({}, view)}).axes;
}

/// How far the nose has run ahead of a camera that trails it, eased so that it is never far.
glm::vec3 swingOf(const Scene& scene, const ShipEffects& shown, const glm::vec3& nose) {
    constexpr float mostSwing = 0.11F;
    const glm::vec3 lag = shown.chase[2] - shown.chaseTurned[2] * (1 - scene.blend) - nose;
    return lag * (mostSwing / (0.2F + glm::length(lag)));
}

} // namespace

Stance Scene::stanceOf(const flight::Ship& ship) const {
    const ShipEffects* shown = effects.of(ship);
    if (shown == nullptr) return render::stanceOf(ship.pose);
    // A tick's turn is so small that blending the axes leaves them square to 1 part in 10,000.
    const float back = 1 - blend;
    return {ship.pose.position - toVector(shown->moved * back), shown->axes - shown->turned * back};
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
    if (shown->struck.running() && !scene.options.reduceMotion) {
        // It shakes about the line of sight, so that it never spoils the aim.
        const float shake = shown->struck.strength() * (shown->shielded ? 0.008F : 0.022F);
        camera.stance.axes *= rotation({0, 0, 1}, shake * std::sin(scene.seconds() * 70));
    }
    return camera;
}

Camera pilotCamera(const Scene& scene, flight::SeatIndex seat) {
    Camera camera = cockpitCamera(scene, seat);
    if (scene.options.viewpoints[seat] == Viewpoint::Cockpit ||
        scene.world.seats[seat].view != flight::View::Front)
        return camera;

    const flight::Ship& ship = scene.world.shipOf(seat);
    const ShipEffects* shown = scene.effects.of(ship);
    const glm::vec3 roof = camera.stance.axes[1];
    const glm::vec3 nose = camera.stance.axes[2];
    glm::vec3 astern = roof * 0.23F - nose;
    if (shown != nullptr && !scene.options.reduceMotion) astern -= swingOf(scene, *shown, nose);
    // A boost leaves the camera behind.
    const float surge =
        as<float>(ship.speed) / as<float>(scene.rules.hulls[ship.hull].seat.topSpeed) - 1;
    const float distance =
        (300 + 3.2F * scene.meshes[ship.hull].radius) * (1 + 0.4F * std::clamp(surge, 0.F, 1.F));
    camera.stance.position += toVector(astern * distance);
    camera.stance.axes = axesFacing(nose * as<float>(sightsMeetAt) - astern * distance, roof);
    camera.aboard = {};
    return camera;
}

Camera chaseCamera(const Scene& scene, const flight::Ship& ship) {
    Camera camera{.stance = scene.stanceOf(ship)};
    if (const ShipEffects* shown = scene.effects.of(ship)) {
        camera.stance.axes = shown->chase - shown->chaseTurned * (1 - scene.blend);
        camera.velocity = shown->moved;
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
