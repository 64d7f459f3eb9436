#include "space/fleet.hpp"

#include "effects/chance.hpp"
#include "twinwake/render/hull.hpp"
#include "view/lights.hpp"

namespace twinwake::render {
namespace {

/// Further off, a tick's turn moves a ship's outline by less than a pixel.
constexpr float blendsTurnWithin = 2500;
/// Of a lamp, in radians a second.
constexpr float sweepRate = 0.45F;

constexpr float steepestBank = 0.7F;

float brightnessAt(float depth) {
    return std::clamp(1.08F - depth / 26'000, 0.55F, 1.F);
}

/// With a white core, and fainter as it goes.
void drawRay(const Projector& projector, const std::array<glm::vec3, 2>& ends, const Pen& pen) {
    constexpr int pieces = 6;
    for (int piece = 0; piece < pieces; ++piece) {
        const float along = static_cast<float>(piece) / pieces;
        const glm::vec3 start = glm::mix(ends[0], ends[1], along);
        const glm::vec3 end = glm::mix(ends[0], ends[1], along + 1.F / pieces);
        const float power = 1 - 0.5F * along;
        projector.line(start, end, {dimmed(pen.colour, power), pen.width});
        projector.line(start, end,
                       {dimmed(mixed(pen.colour, white, 0.55F), power), pen.width / 3, false});
    }
}

} // namespace

Fleet::Fleet(const Projector& projector, const Scene& scene, const Camera& camera,
             const glm::vec3& light, std::optional<float> glare)
    : projector_{projector}, scene_{scene}, camera_{camera}, light_{light}, glare_{glare},
      pulse_{scene.options.reduceFlashes ? 0.9F : 0.9F + 0.1F * std::sin(scene.seconds() * 16)} {}

/// As `place(camera, scene.stanceOf(ship))`, without going back to fixed point on the way.
/// Left to itself, g++ calls GLM's products out of line, at a twentieth of a view's cost.
[[gnu::flatten]] Placement Fleet::placementOf(const flight::Ship& ship,
                                              const ShipEffects* shown) const {
    if (shown == nullptr) return place(camera_.stance, stanceOf(ship.pose));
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
    if (ship.seat)
        placement.axes *=
            rotation({0, 0, 1}, -steepestBank * as<float>(scene_.world.seats[*ship.seat].bank));
    const Verdict verdict = projector_.lens().judge(
        placement.position, mesh.radius, as<float>(scene_.rules.hulls[ship.hull].dotDistance));
    const bool isStation = ship.family == flight::Family::Station;
    // The beams reach far beyond the tower, so they show even when it does not.
    if (isStation && verdict != Verdict::TooFar && !mesh.lights.empty())
        drawLampBeams(projector_, mesh.lights.front(), placement, scene_.seconds() * sweepRate);
    if (verdict != Verdict::OnScreen && verdict != Verdict::Dot) return;

    if (againstSun(placement.position, mesh.radius)) {
        if (verdict == Verdict::Dot)
            projector_.dot(placement.position, 3.5F, black, false);
        else if (scene_.options.look == Look::Wire)
            drawSilhouette(projector_, mesh, placement);
    }

    // A station's windows burn though it stands still.
    const float pace = isStation ? 0.7F : as<float>(ship.speed) / 40;
    const Finish finish{.colour = colourOf(ship.family, ship.seat, projector_.canvas().palette()),
                        .tint = ship.seat ? 0.3F : 0,
                        .brightness = brightnessAt(placement.position.z),
                        .thrust = std::min(pace, 1.F) * pulse_,
                        .light = light_};
    if (verdict == Verdict::Dot)
        projector_.dot(placement.position, 1.7F, dimmed(finish.colour, finish.brightness), true);
    else if (shown != nullptr && shown->struck.running())
        drawStruck(ship, placement, finish, *shown);
    else
        drawMesh(projector_, mesh, placement, finish, optionsFor(ship));
}

/// What can be hidden behind must look it.
Options Fleet::optionsFor(const flight::Ship& ship) const {
    Options options = scene_.options;
    options.occlusion |= scene_.world.conditions.cover && flight::isCover(ship.family);
    return options;
}

void Fleet::drawStruck(const flight::Ship& ship, Placement placement, Finish finish,
                       const ShipEffects& shown) const {
    const model::Mesh& mesh = scene_.meshes[ship.hull];
    const float strength = shown.struck.strength();
    const glm::vec3 towards = shown.struckFrom * camera_.stance.axes;
    const glm::vec3 centre = placement.position;
    // A jolt that would suit a fighter would look absurd on a station.
    const float give = std::min(1.F, 130 / mesh.radius) * (mesh.radius > 200 ? 0.2F : 1);
    const float calm = scene_.options.reduceFlashes ? 0.25F : 1;
    const float jolt = strength * strength * std::cos(scene_.seconds() * 55) * give * calm;
    placement.position -= towards * (14 * jolt);
    placement.axes = placement.axes * rotation({0.6F, 0, 0.8F}, 0.13F * jolt);
    finish.flash = strength * strength * calm * give;
    drawMesh(projector_, mesh, placement, finish, optionsFor(ship));
    if (shown.shielded) drawShield(centre, mesh.radius * 1.1F, towards, strength);
}

/// Ripples that spread over a bubble from where it was hit.
void Fleet::drawShield(const glm::vec3& centre, float radius, const glm::vec3& towards,
                       float strength) const {
    constexpr int sides = 24;
    const glm::mat3 axes = axesFacing(towards);
    for (const float lag : {0.F, 0.3F, 0.6F}) {
        const Point ring = heading(0.3F + (1 - strength) * 0.7F + lag) * radius;
        const Pen pen{dimmed(projector_.canvas().palette().shield, strength * (0.8F - lag * 0.7F)),
                      1.2F};
        const auto at = [&](int side) {
            const Point way = heading(2 * pi * static_cast<float>(side) / sides);
            return centre + axes * glm::vec3{way * ring.y, ring.x};
        };
        for (int side = 0; side < sides; ++side)
            projector_.line(at(side), at(side + 1), pen);
    }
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
            {dimmed(colour, strength), shown->style == flight::WeaponStyle::Lance ? 4.5F : 2.6F});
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
