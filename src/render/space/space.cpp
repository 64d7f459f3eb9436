#include "twinwake/render/space.hpp"

#include "canvas/hues.hpp"
#include "sky/bodies.hpp"
#include "space/fleet.hpp"
#include "space/harbour.hpp"
#include "space/marks.hpp"
#include "space/shots.hpp"
#include "space/surroundings.hpp"
#include "space/wakes.hpp"
#include "twinwake/flight/senses.hpp"
#include "twinwake/render/hull.hpp"

namespace twinwake::render {
namespace {

/// One thing to paint. There is no depth buffer: things are painted from far to near.
struct Layer {
    enum class Kind : std::uint8_t { Ship, Beam, Particle, Shot, Wake, Mark };

    float distance;
    std::uint16_t index;
    Kind kind;
};

constexpr std::size_t mostLayers = flight::maxShips * 2 + Particles::capacity +
                                   flight::maxSeats * flight::maxShotsEach + Wakes::mostReaches +
                                   game::maxMarks;

/// A tower is painted in the turn of its nearest part, lest it cover a ship beside its lamp.
float paintingDistance(const Scene& scene, const flight::Ship& ship, const Stance& viewer) {
    return glm::length(place(viewer, nearestPart(ship, viewer.position, scene.rules).centre));
}

std::span<const Layer> farToNear(std::span<Layer> room, const Scene& scene, const Fleet& fleet,
                                 const Wakes& wakes, const ParticleView& view) {
    std::size_t count = 0;
    for (const flight::Ship& ship : scene.world.ships) {
        if (!fleet.shows(ship)) continue;
        const Placement seen = place(view.viewer, stanceOf(ship.pose));
        const float distance = paintingDistance(scene, ship, view.viewer);
        room[count++] = {distance, ship.handle.slot, Layer::Kind::Ship};
        const ShipEffects* shown = scene.effects.of(ship);
        if (shown == nullptr || !shown->beam.running()) continue;
        // A beam lies over its ship if it is fired towards the viewer.
        const bool towards = glm::dot(seen.axes * shown->beamEnd, seen.position) < 0;
        room[count++] = {distance * (towards ? 0.999F : 1.001F), ship.handle.slot,
                         Layer::Kind::Beam};
    }
    const std::span particles = scene.effects.particles().all();
    for (std::size_t i = 0; i < particles.size(); ++i) {
        if (particles[i].kind->flashes && scene.options.reduceFlashes) continue;
        const glm::vec3 seen = view.place(particles[i]);
        if (seen.z > -200)
            room[count++] = {glm::length(seen), static_cast<std::uint16_t>(i),
                             Layer::Kind::Particle};
    }
    for (std::size_t i = 0; i < scene.world.shots.size(); ++i)
        room[count++] = {glm::length(place(view.viewer, scene.world.shots[i].position)),
                         static_cast<std::uint16_t>(i), Layer::Kind::Shot};
    for (std::size_t i = 0; i < wakes.reaches(); ++i)
        room[count++] = {wakes.distanceTo(i), static_cast<std::uint16_t>(i), Layer::Kind::Wake};
    for (std::size_t i = 0; i < scene.marks.size(); ++i)
        room[count++] = {glm::length(place(view.viewer, scene.marks[i].place)),
                         static_cast<std::uint16_t>(i), Layer::Kind::Mark};
    std::ranges::sort(room.first(count), std::greater{}, &Layer::distance);
    return room.first(count);
}

void drawWithFairway(const Projector& projector, const Scene& scene, const Camera& camera,
                     const Fleet& fleet, const flight::Ship& ship) {
    if (scene.harbours == nullptr || &ship != stationOf(scene.world)) return fleet.drawShip(ship);
    const Fairway fairway{projector, scene, camera, ship};
    if (!fairway.facesViewer()) fairway.draw();
    fleet.drawShip(ship);
    if (fairway.facesViewer()) fairway.draw();
}

} // namespace

Palette Scene::adapt(Palette palette) const {
    if (!world.seats.empty()) palette.ship = palette.stranger;
    if (sky.look) palette.rock = rgb(sky.look->stone);
    return palette;
}

void drawSpace(const Canvas& canvas, const Rect& viewport, const Scene& scene,
               const Camera& camera) {
    const Palette palette = scene.adapt(canvas.palette());
    const Projector projector = projectorFor(canvas.withPalette(palette), viewport, scene, camera);
    projector.canvas().keepBloomIn();
    Bodies bodies{projector, camera.stance, scene.sky, scene.options, scene.seconds()};
    const Fleet fleet{projector, scene, camera, bodies.light(), bodies.glare()};
    const Wakes wakes{projector, scene, camera};
    const bool solid = scene.options.look == Look::Solid;
    const ParticleView view{camera.stance, scene.blend, solid, bodies.light(), 90};

    bodies.drawBackdrop();
    bodies.drawBeyond(solid || scene.options.occlusion ? 60'000 : 0);
    if (const auto radius = scene.world.conditions.boundary)
        drawBoundary(projector, camera.stance, as<float>(*radius));

    std::array<Layer, mostLayers> room;
    for (const Layer& layer : farToNear(room, scene, fleet, wakes, view)) {
        bodies.drawBeyond(layer.distance);
        switch (layer.kind) {
        case Layer::Kind::Ship:
            drawWithFairway(projector, scene, camera, fleet, scene.world.ships[layer.index]);
            break;
        case Layer::Kind::Beam: fleet.drawBeam(scene.world.ships[layer.index]); break;
        case Layer::Kind::Wake: wakes.draw(layer.index); break;
        case Layer::Kind::Mark: drawMark(projector, scene, camera, layer.index); break;
        case Layer::Kind::Shot:
            drawShot(projector, scene, camera.stance, scene.world.shots[layer.index]);
            break;
        case Layer::Kind::Particle:
            drawParticle(projector, scene.effects.particles().all()[layer.index], view);
        }
    }
    bodies.drawBeyond(0);
    drawDust(projector, camera, scene.sky.sparse);
}

void drawShips(const Projector& projector, const Scene& scene, const Camera& camera) {
    const Fleet fleet{projector, scene, camera, Finish{}.light};
    for (const flight::Ship& ship : scene.world.ships)
        if (fleet.shows(ship)) fleet.drawShip(ship);
}

Verdict verdictOf(const Scene& scene, const Camera& camera, const Lens& lens,
                  const flight::Ship& ship) {
    return lens.judge(place(camera.stance, ship.pose.position), scene.meshes[ship.hull].radius,
                      as<float>(scene.rules.hulls[ship.hull].dotDistance));
}

} // namespace twinwake::render
