#include "twinwake/render/replay_camera.hpp"

#include "twinwake/flight/senses.hpp"
#include "twinwake/flight/wakes.hpp"

namespace twinwake::render {
namespace {

// In radians from looking at the attacker, the best first.
constexpr std::array replayTurns{0.42F, -0.42F, 0.9F, -0.9F, 1.5F, -1.5F, 2.4F, -2.4F};
constexpr std::array replayTilts{0.16F, -0.35F, 0.8F, -0.95F};

/// How deep a place is in something solid or burning, or near to it; 0 if it is well clear.
float clutterAt(const Scene& scene, const Vector& place) {
    constexpr float clearOfSolids = 140;
    float clutter = 0;
    for (const flight::Ship& ship : scene.world.ships) {
        if (!ship.flying() || !flight::isCover(ship.family)) continue;
        const flight::Sphere part = nearestPart(ship, place, scene.rules);
        const float gap = glm::length(toGlm(part.centre - place)) - as<float>(part.radius);
        clutter += 3 * std::clamp(1 - gap / clearOfSolids, 0.F, 2.F);
    }
    for (const flight::Wake& wake : scene.world.wakes) {
        if (!wake.fireFrom) continue;
        const Length reach = wake.breadth * 2;
        if (const auto spot = nearestSpot(scene.world, wake, place, reach))
            clutter += 1 - glm::length(toGlm(spot->offset)) / as<float>(reach);
    }
    return clutter;
}

} // namespace

Stance ReplayCamera::from(std::size_t side, const Scene& scene, Ticks sinceKill) const {
    static_assert(sides == replayTurns.size() * replayTilts.size());
    const flight::Ship& victim = scene.world.shipOf(victim_);
    const float time = (as<float>(sinceKill) + scene.blend) / ticksPerSecond;
    const float retreat = 1 + 0.6F * std::pow(std::max(time, 0.F), 1.5F);
    const float distance = (300 + 3 * scene.meshes[victim.hull].radius) * retreat;
    const float circled = scene.options.reduceMotion ? 0 : 0.1F * time;
    const glm::mat3 axes = towardsBlow_ *
                           rotation({0, 1, 0}, replayTurns[side / replayTilts.size()] + circled) *
                           rotation({1, 0, 0}, replayTilts[side % replayTilts.size()]);
    return {scene.stanceOf(victim).position - toVector(axes[2] * distance), axes};
}

void ReplayCamera::study(const Scene& scene, Ticks sinceKill) {
    constexpr int steps = 5;
    const Vector victim = scene.world.shipOf(victim_).pose.position;
    for (std::size_t side = 0; side < sides; ++side) {
        const Stance stance = from(side, scene, sinceKill);
        clutter_[side] += 0.3F * (1 - glm::dot(stance.axes[2], towardsBlow_[2]));
        for (int step = 1; step <= steps; ++step)
            clutter_[side] += clutterAt(scene, victim + (stance.position - victim) * step / steps);
    }
}

Camera ReplayCamera::at(const Scene& scene, Ticks sinceKill) const {
    const auto best = std::ranges::min_element(clutter_) - clutter_.begin();
    return {.stance = from(static_cast<std::size_t>(best), scene, sinceKill)};
}

} // namespace twinwake::render
