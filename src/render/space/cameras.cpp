#include "twinwake/render/space.hpp"

namespace twinwake::render {
namespace {

/// The columns of `axes` as they are for someone looking out through `view`.
glm::mat3 through(const glm::mat3& axes, flight::View view) {
    return axes * stanceOf({{}, flight::lookingOut({}, view)}).axes;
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

Camera cockpitCamera(const Scene& scene, flight::SeatIndex seat) {
    const flight::Ship& ship = scene.world.shipOf(seat);
    Camera camera{.stance = scene.stanceOf(ship), .aboard = ship.handle};
    camera.stance.axes = through(camera.stance.axes, scene.world.seats[seat].view);

    const ShipEffects* shown = scene.effects.of(ship);
    if (shown == nullptr) return camera;
    camera.velocity = shown->moved;
    if (shown->struck.running() && !scene.options.reduceFlashes) {
        // It shakes about the line of sight, so that it never spoils the aim.
        const float shake = shown->struck.strength() * (shown->shielded ? 0.008F : 0.022F);
        camera.stance.axes *= rotation({0, 0, 1}, shake * std::sin(scene.seconds() * 70));
    }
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
