#include "space/harbour.hpp"

#include "twinwake/flight/senses.hpp"
#include "twinwake/game/content.hpp"
#include "twinwake/game/navigation.hpp"
#include "view/lights.hpp"

namespace twinwake::render {
namespace {

constexpr Colour leadingAmber{255, 176, 48};
constexpr Colour leadingWhite{225, 238, 255};

/// The channel widens by one in four, so the amber light is inside this ring from just those places
/// that are in the channel.
constexpr float outerLightAt = 600;
constexpr float outerLightRadius = outerLightAt / 4;

constexpr float fairwayReach = 3'600;

/// A shaft of light, brightest down its middle, that fades to nothing as it goes. It is turned to
/// the viewer, as a cone would look from any side.
void drawShaft(const Projector& projector, const glm::vec3& from, const glm::vec3& along,
               Point halfWidths, Colour colour) {
    const glm::vec3 square = glm::cross(along, from);
    const float length = glm::length(square);
    if (length < 1) return;
    // End on it would be a spike that whirls about, so there it gives way to the glare.
    const float aslant = std::min(5 * length / (glm::length(along) * glm::length(from)), 1.F);
    constexpr std::array<std::array<float, 2>, 4> stops{
        {{0, 1}, {0.14F, 0.55F}, {0.45F, 0.2F}, {1, 0}}};
    for (std::size_t i = 1; i < stops.size(); ++i) {
        const auto corner = [&](std::size_t stop, float side) {
            const auto [share, strength] = stops[stop];
            const float width = std::lerp(halfWidths.x, halfWidths.y, share);
            return Tinted<glm::vec3>{from + along * share + square * (side * width / length),
                                     faded(colour, side == 0 ? strength * aslant : 0)};
        };
        for (const float side : {-1.F, 1.F})
            projector.shade(
                std::array{corner(i - 1, 0), corner(i, 0), corner(i, side), corner(i - 1, side)});
    }
}

/// What is about to sweep past the viewer fades out first.
float clearOfViewer(const glm::vec3& seen) {
    return std::clamp(seen.z / 220 - 0.4F, 0.F, 1.F);
}

} // namespace

void drawLamp(const Projector& projector, const model::Light& lamp, const Placement& placement,
              float seconds) {
    constexpr float sweepRate = 0.45F; // Radians a second.
    const glm::vec3 centre = placement.position + placement.axes * lamp.centre;
    const Colour colour = mixed(colourOfPaint(lamp.colour), white, 0.2F);
    const Point turn = heading(seconds * sweepRate);
    const glm::vec3 way = placement.axes * glm::vec3{turn.y, 0, turn.x};
    for (const float side : {-1.F, 1.F})
        drawShaft(projector, centre, way * (side * 90 * lamp.radius), Point{0.9F, 9} * lamp.radius,
                  faded(colour, 0.6F));
    if (centre.z < lamp.radius) return;
    // It swells as a beam comes round to the viewer.
    const float facing = std::pow(std::abs(glm::dot(way, glm::normalize(centre))), 24.F);
    const float radius = std::clamp(lamp.radius * 6, centre.z * 0.04F, centre.z * 0.45F);
    projector.halo(centre, radius * (1 + facing * 0.7F), faded(colour, 0.45F + 0.3F * facing));
}

Fairway::Fairway(const Projector& projector, const Scene& scene, const Camera& camera,
                 const flight::Ship& tower)
    : projector_{projector}, mouth_{place(camera.stance, stanceOf(mouthOf(tower, scene.rules)))},
      closed_{tower.is(flight::Role::Hostile)} {
    const flight::Speed limit = scene.harbours->career.figures.harbour.speedLimit;
    paced_ = as<float>(limit) * scene.seconds() * ticksPerSecond / ticksPerBeat;
    if (const flight::Ship* ship = scene.world.find(camera.pilotOf)) {
        const game::Approach approach = approachOf(*ship, tower, *scene.harbours);
        inLine_ = approach.inChannel() && approach.heading < degrees(90);
        // A ship that is only now coming into the channel needs the warning as much.
        const bool comingIn = approach.heading < degrees(90) && approach.along > Length{} &&
                              approach.along < game::approachGate * 3 / 2 &&
                              approach.offLine < approach.channel * 3 / 2;
        tooFast_ = comingIn && ship->speed > limit;
    }
}

void Fairway::draw() const {
    if (closed_) return drawBar();
    drawShaft(projector_, at({}, 0), mouth_.axes[2] * fairwayReach, {130, 620},
              faded(leadingAmber, 0.3F));
    drawInnerLight();
    drawPaceMarks();
    drawOuterLight();
}

void Fairway::drawInnerLight() const {
    if (!facesViewer()) return;
    const glm::vec3 light = at({}, 0);
    projector_.halo(light, std::max(150.F, light.z * 0.02F), faded(leadingAmber, 0.8F));
    projector_.dot(light, std::clamp(projector_.apparentSize(16, light.z), 2.F, 14.F),
                   mixed(leadingAmber, white, 0.3F), true);
}

/// A ring of white lamps. For a ship that is in line they join up, and turn amber.
void Fairway::drawOuterLight() const {
    constexpr int lamps = 12;
    constexpr int sides = lamps * 4;
    const auto rim = [this](int side) {
        return at(heading(2 * pi * static_cast<float>(side) / sides) * outerLightRadius,
                  outerLightAt);
    };
    const Colour colour = inLine_ ? leadingAmber : leadingWhite;
    for (int side = 0; side < sides; ++side) {
        const glm::vec3 from = rim(side);
        const float strength = clearOfViewer(from);
        if (strength <= 0) continue;
        if (inLine_ || side % 4 == 0 || side % 4 == 3)
            projector_.line(from, rim(side + 1),
                            {dimmed(colour, strength * 0.85F), inLine_ ? 2.2F : 1.3F});
        if (side % 4 == 0)
            projector_.dot(from, std::clamp(projector_.apparentSize(5, from.z), 1.F, 5.F),
                           dimmed(leadingWhite, strength), true);
    }
}

/// Arrowheads down both sides, which run in at the speed limit: a pilot need only keep pace. For
/// one who is overhauling them they turn about, in the colour of danger.
void Fairway::drawPaceMarks() const {
    constexpr float pitch = 240;
    const Colour colour = tooFast_ ? projector_.canvas().palette().danger : leadingAmber;
    const float point = tooFast_ ? 34 : -34;
    for (int mark = static_cast<int>(fairwayReach / pitch); mark > 0; --mark) {
        const float out = static_cast<float>(mark) * pitch - std::fmod(paced_, pitch);
        const float breadth = 170 + out / 14;
        const float ends = std::min({out / pitch, (fairwayReach - out) / 900, 1.F});
        for (const float side : {-breadth, breadth}) {
            const glm::vec3 tip = at({side + (side < 0 ? -point : point) * 0.5F, 0}, out + point);
            const float strength = ends * clearOfViewer(tip) * (inLine_ ? 0.95F : 0.7F);
            if (strength <= 0) continue;
            for (const float up : {-30.F, 30.F})
                projector_.line(at({side, up}, out), tip, {dimmed(colour, strength), 1.8F});
        }
    }
}

/// A saltire across the mouth of a harbour that is closed.
void Fairway::drawBar() const {
    if (!facesViewer()) return;
    const Colour danger = projector_.canvas().palette().danger;
    projector_.halo(at({}, 0), 320, faded(danger, 0.7F));
    for (const float up : {-110.F, 110.F})
        projector_.line(at({-180, up}, 0), at({180, -up}, 0), {danger, 3});
}

} // namespace twinwake::render
