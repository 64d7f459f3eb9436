#include "space/fleet.hpp"

#include "effects/chance.hpp"
#include "space/harbour.hpp"
#include "space/shield.hpp"
#include "twinwake/flight/senses.hpp"
#include "twinwake/render/hull.hpp"

namespace twinwake::render {
namespace {

/// Further off, a tick's turn moves a ship's outline by less than a pixel.
constexpr float blendsTurnWithin = 2500;

float brightnessAt(float depth) {
    return std::clamp(1.08F - depth / 26'000, 0.55F, 1.F);
}

/// With a white core, and fainter as it goes.
void drawRay(const Projector& projector, const std::array<glm::vec3, 2>& ends, const Pen& pen) {
    const Colour core = mixed(pen.colour, white, 0.7F);
    projector.strand(ends[0], ends[1], pen, dimmed(pen.colour, 0.55F));
    projector.strand(ends[0], ends[1], {faded(core, 0.9F), pen.width / 3}, faded(core, 0.3F));
}

[[gnu::noinline]] Placement easedPlacementOf(const Scene& scene, const Camera& camera,
                                             const flight::Ship& ship) {
    return place(camera.stance, scene.stanceOf(ship));
}

} // namespace

Fleet::Fleet(const Projector& projector, const Scene& scene, const Camera& camera,
             const glm::vec3& light, std::optional<float> glare)
    : projector_{projector}, scene_{scene}, camera_{camera}, light_{light}, glare_{glare},
      pulse_{scene.options.reduceFlashes ? 0.9F : 0.85F + 0.15F * pulse(scene.seconds(), Rate{2})} {
}

/// As `place(camera, scene.stanceOf(ship))`, without going back to fixed point on the way.
/// Left to itself, g++ calls GLM's products out of line, at a twentieth of a view's cost.
[[gnu::flatten]] Placement Fleet::placementOf(const flight::Ship& ship,
                                              const ShipEffects* shown) const {
    if (shown == nullptr) return place(camera_.stance, stanceOf(ship.pose));
    if (shown->corrected) [[unlikely]]
        return easedPlacementOf(scene_, camera_, ship);
    const float back = 1 - scene_.blend;
    const glm::mat3& viewer = camera_.stance.axes;
    const glm::vec3 offset = toGlm(ship.pose.position - camera_.stance.position);
    const glm::vec3 position = (offset - shown->moved * back) * viewer;
    const auto placed = [&](const glm::mat3& axes) {
        return Placement{position, {axes[0] * viewer, axes[1] * viewer, axes[2] * viewer}};
    };
    return position.z > blendsTurnWithin ? placed(shown->axes)
                                         : placed(shown->axes - shown->turned * back);
}

bool Fleet::againstSun(const glm::vec3& centre, float radius) const {
    if (!glare_) return false;
    const float distance = glm::length(centre);
    return distance <= radius ||
           glm::dot(centre, light_) > distance * std::cos(*glare_ + std::asin(radius / distance));
}

void Fleet::drawShip(const flight::Ship& ship) const {
    const model::Mesh& mesh = scene_.meshes[ship.hull];
    const ShipEffects* shown = scene_.effects.of(ship);
    Placement placement = placementOf(ship, shown);
    if (ship.seat) placement.axes *= bankOf(scene_.world.seats[*ship.seat]);
    const Verdict verdict = projector_.lens().judge(
        placement.position, mesh.radius, as<float>(scene_.rules.hulls[ship.hull].dotDistance));
    const bool isStation = ship.family == flight::Family::Station;
    // The beams reach far beyond the tower, so they show even when it does not.
    if (isStation && verdict != Verdict::TooFar && !mesh.lights.empty())
        drawLamp(projector_, mesh.lights.front(), placement, scene_.seconds());
    if (verdict != Verdict::OnScreen && verdict != Verdict::Dot) return;

    const bool onSun = againstSun(placement.position, mesh.radius);
    if (onSun && verdict == Verdict::Dot) projector_.dot(placement.position, 3.5F, black, false);

    // A station's windows burn though it stands still.
    const float pace = isStation ? 0.7F : as<float>(ship.speed) / 40;
    // Rock is scenery, and must not outshine the fight.
    const bool recedes = ship.family == flight::Family::Rock && scene_.options.look == Look::Wire;
    const Finish finish{.colour = colourOf(ship.family, ship.seat, projector_.canvas().palette()),
                        .tint = ship.seat ? 0.3F : 0,
                        .brightness = brightnessAt(placement.position.z) * (recedes ? 0.66F : 1),
                        .thrust = std::min(pace, 1.F) * pulse_,
                        .light = light_,
                        .opacity = ship.seat ? opacityOf(ship, placement.position)
                                   : recedes ? opacityOfRock(ship)
                                             : 1,
                        .covers = onSun ||
                                  (scene_.world.conditions.cover && flight::isCover(ship.family))};
    if (verdict == Verdict::Dot)
        projector_.dot(placement.position, 1.7F, dimmed(finish.colour, finish.brightness), true);
    else if (shown != nullptr && shown->struck.running())
        drawStruck(ship, placement, finish, *shown);
    else
        drawMesh(projector_, mesh, placement, finish, scene_.options);
    if (scene_.world.isSheltered(ship))
        drawShelter(projector_, {placement.position, mesh.radius * 1.25F}, scene_.seconds());
}

/// For a chase camera, a ship clears as it brushes past, and its own as it covers an enemy.
float Fleet::opacityOf(const flight::Ship& ship, const glm::vec3& centre) const {
    if (!camera_.pilotOf || camera_.aboard) return 1;
    const float span = scene_.meshes[ship.hull].radius / std::max(centre.z, 1.F);
    if (ship.handle != camera_.pilotOf) {
        // One that is astern would otherwise cover the sights, and seem to be ahead.
        const flight::Ship& own = scene_.world.ships[camera_.pilotOf.slot];
        const float ahead = centre.z / std::max(place(camera_.stance, own.pose.position).z, 1.F);
        return std::clamp(std::min(0.6F / span - 0.8F, 4 * ahead - 3.4F), 0.1F, 1.F);
    }
    float nearest = 1;
    for (const flight::Ship& other : scene_.world.ships) {
        if (!other.flying() || !isEnemy(scene_.world, *ship.seat, other)) continue;
        const glm::vec3 seen = place(camera_.stance, other.pose.position);
        if (seen.z <= centre.z) continue;
        nearest = std::min(nearest, glm::length(seen / seen.z - centre / centre.z) / span);
    }
    return std::clamp((nearest - 0.55F) / 0.45F, 0.15F, 1.F);
}

/// A chase camera can swing through a rock that its ship has cleared.
float Fleet::opacityOfRock(const flight::Ship& rock) const {
    constexpr float clearsWithin = 160;
    if (!camera_.pilotOf || camera_.aboard) return 1;
    const Vector& eye = camera_.stance.position;
    const flight::Sphere part = nearestPart(rock, eye, scene_.rules);
    const float gap = glm::length(toGlm(part.centre - eye)) - as<float>(part.radius);
    return std::clamp(gap / clearsWithin, 0.15F, 1.F);
}

void Fleet::drawStruck(const flight::Ship& ship, Placement placement, Finish finish,
                       const ShipEffects& shown) const {
    const model::Mesh& mesh = scene_.meshes[ship.hull];
    const float strength = shown.struck.strength();
    const glm::vec3 towards = shown.struckFrom * camera_.stance.axes;
    const glm::vec3 centre = placement.position;
    // A jolt that would suit a fighter would look absurd on a station.
    const float give = std::min(1.F, 130 / mesh.radius) * (mesh.radius > 200 ? 0.2F : 1);
    const float sharp = strength * strength * strength * give;
    const float glare = scene_.options.reduceFlashes ? 0.25F : 1;
    if (!scene_.options.reduceMotion) {
        const float jolt = sharp * std::cos(scene_.seconds() * 55);
        placement.position -= towards * (14 * jolt);
        placement.axes = placement.axes * rotation({0.6F, 0, 0.8F}, 0.13F * jolt);
    }
    if (!shown.shielded) finish.flash = strength * strength * give * glare;
    drawMesh(projector_, mesh, placement, finish, scene_.options);
    if (shown.shielded)
        drawShield(projector_, {centre, mesh.radius * 1.12F}, towards, strength, glare);
    else
        projector_.halo(centre + towards * 40.F, 190,
                        faded({255, 140, 60}, strength * give * glare));
}

void Fleet::drawBeam(const flight::Ship& ship) const {
    const ShipEffects* shown = scene_.effects.of(ship);
    if (shown == nullptr || !shown->beam.running()) return;
    const Placement placement = placementOf(ship, shown);
    const glm::vec3 gun = shown->beamEnd.z > 1 ? scene_.meshes[ship.hull].gun : glm::vec3{};
    const glm::vec3 from = placement.position + placement.axes * gun;
    glm::vec3 to = placement.position + placement.axes * shown->beamEnd;
    // Seen end on, a beam that strikes the viewer would be a mere point: land it under the nose.
    if (camera_.aboard && glm::length(to) < 160) to = {to.x * 0.5F, -50, 0};

    const Palette& palette = projector_.canvas().palette();
    const Colour colour = ship.seat ? palette.seats[*ship.seat].colour : palette.beam;
    const float strength = std::min(shown->beam.strength() * 2, 1.F);
    if (shown->style != flight::WeaponStyle::Spray)
        return drawRay(
            projector_, {from, to},
            {faded(colour, strength), shown->style == flight::WeaponStyle::Lance ? 4.5F : 2.6F});
    // Sparks that race outwards as the shot fades.
    Random random = Random::stream(scene_.effects.clock().raw / 24, ship.handle.slot);
    const float flown = 1 - shown->beam.strength();
    for (int pellet = 0; pellet < 7; ++pellet) {
        const glm::vec3 end = to + inBall(random) * (glm::distance(from, to) * 0.09F);
        projector_.line(glm::mix(from, end, flown * 0.7F), glm::mix(from, end, 0.3F + flown * 0.7F),
                        {dimmed(mixed(colour, white, 0.4F), strength), 1.6F});
    }
}

} // namespace twinwake::render
