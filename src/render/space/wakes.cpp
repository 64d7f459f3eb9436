#include "space/wakes.hpp"

#include "twinwake/flight/wakes.hpp"

namespace twinwake::render {
namespace {

using WakeKnots = FixedList<WakeKnot, flight::maxWakePoints + 1>;

WakeKnots knotsOf(const flight::Wake& wake, const Scene& scene, const Stance& viewer) {
    WakeKnots knots;
    const flight::World& world = scene.world;
    if (const flight::Ship* ship = world.find(wake.owner); ship != nullptr && headOf(world, wake))
        knots.add({place(viewer, scene.stanceOf(*ship).position), {}, 0});
    for (std::size_t i = 0; i < wake.count; ++i) {
        const float age = as<float>(wake.ageOf(i, world.tick)) - 1 + scene.blend;
        // The ship is drawn a little behind the latest tick, and so behind a point just laid.
        if (knots.empty() || age > 2) knots.add({place(viewer, placeOf(wake.point(i))), {}, age});
    }
    if (knots.size() < 2) return {};
    for (std::size_t i = 0; i < knots.size(); ++i) {
        const WakeKnot& before = knots[i == 0 ? 0 : i - 1];
        const WakeKnot& after = knots[std::min(i + 1, knots.size() - 1)];
        knots[i].slope = (after.place - before.place) / (after.age - before.age);
    }
    if (wake.isLane() && knots[0].place == knots.back().place) // A loop has no seam.
        knots[0].slope = knots.back().slope = (knots[0].slope + knots.back().slope) / 2.F;
    return knots;
}

} // namespace

Wakes::Wakes(const Projector& projector, const Scene& scene, const Camera& camera)
    : view_{projector, scene, camera} {
    for (const flight::Wake& wake : scene.world.wakes)
        addReachesOf(wake);
}

void Wakes::addReachesOf(const flight::Wake& wake) {
    const WakeKnots knots = knotsOf(wake, view_.scene, view_.camera.stance);
    // A ribbon is narrower than its fire, or a lane.
    const float breadth = as<float>(wake.breadth) * (wake.isLane() || wake.fireFrom ? 1.3F : 0.85F);
    for (std::size_t i = 0; i + 1 < knots.size(); ++i) {
        const glm::vec3 half = (knots[i + 1].place - knots[i].place) / 2.F;
        const bool faded = !wake.isLane() && knots[i].age >= as<float>(wake.lasts);
        const float radius = std::sqrt(glm::dot(half, half) + breadth * breadth);
        if (!faded && glm::dot(half, half) > 1e-2F &&
            view_.projector.lens().clearance(knots[i].place + half) > -radius)
            reaches_[reachCount_++] = {&wake, knots[i], knots[i + 1]};
    }
}

void Wakes::draw(std::size_t index) const {
    const Reach& reach = reaches_[index];
    const flight::Wake& wake = *reach.wake;
    if (wake.isLane()) return drawLane(view_, reach);

    const auto alightTo = as<float>(wake.alightTo(view_.scene.world.tick, view_.scene.rules.wake));
    if (reach.old.age > alightTo) {
        drawRibbon(view_, reach);
        if (wake.fireFrom) drawWarning(view_, reach);
    }
    if (reach.young.age < alightTo) drawFire(view_, reach, alightTo);
}

} // namespace twinwake::render
