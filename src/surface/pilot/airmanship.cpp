#include "pilot/airmanship.hpp"

#include "twinwake/math/trig.hpp"
#include "world/lookout.hpp"

namespace twinwake::surface {
namespace {

constexpr Angle steepestLean = degrees(55);
constexpr Angle aimingLean = degrees(13);
/// It tries to make up a difference in velocity over this many ticks.
constexpr int responseTicks = 90;

void lean(flight::Controls& controls, const Vector& way, Angle tilt) {
    const Direction along = directionOf(flat(way)) * share(tilt, halfTurn);
    controls.leanRight = flight::deflectionOf(along.x);
    controls.leanAhead = flight::deflectionOf(along.z);
}

} // namespace

Vector approach(const Vector& way, Length topSpeed) {
    const Vector level = flat(way);
    return directionOf(level) * std::min(perSecond(length(level)) * 2 / 5, topSpeed);
}

Length climbTo(const World& world, const Craft& craft, Length height) {
    const Length shortfall = std::max(height, safeHeight(world.planet, craft)) - craft.position.y;
    return std::clamp(perSecond(shortfall > Length{} ? shortfall * 3 : shortfall),
                      -perSecond(tiles(4)), perSecond(tiles(4)));
}

flight::Controls matchVelocity(const World& world, const Craft& craft, const Vector& wanted,
                               const Rules& rules) {
    flight::Controls controls;
    const Vector gap = wanted - craft.velocity;
    const Vector pull = flat(gap) / responseTicks;

    // The lean is held back until the nose has come round, or it would push the wrong way.
    const Ratio aligned = cosine(arcTangent(pull.x, pull.z) - craft.attitude.heading);
    const Angle tilt = std::min(arcTangent(length(pull), world.gravity), steepestLean);
    if (tilt > degrees(2))
        lean(controls, pull, std::max(tilt * aligned, std::min(tilt, degrees(5))));

    const bool hoverIsEnough =
        perSecondSquared(rules.lander.hover) * cosine(craft.attitude.tilt) > world.gravity;
    if (gap.y > perSecond(hoverIsEnough ? tiles(1, 2) : tiles(1, 8)))
        controls.buttons.set(flight::Button::Thrust);
    else if (hoverIsEnough && gap.y > Length{})
        controls.buttons.set(flight::Button::Hover);
    return controls;
}

void pointAlong(flight::Controls& controls, const Vector& way) {
    lean(controls, way, aimingLean);
}

flight::Controls comeHome(const World& world, const Craft& craft, const Rules& rules) {
    if (craft.phase == Phase::Parked) return {};
    const Vector way = wayBetween(craft.position, craft.berth);
    Vector wanted = approach(way, perSecond(tiles(6)));

    const Length clearance = clearanceAt(world.planet, craft.position);
    const bool settled =
        within(flat(way), tiles(3, 2)) && within(flat(craft.velocity), perSecond(tiles(3, 5)));
    wanted.y = settled ? landingDescent(clearance) : climbTo(world, craft);

    flight::Controls controls = matchVelocity(world, craft, wanted, rules);
    if (settled && clearance < tiles(3, 4)) controls.leanRight = controls.leanAhead = 0;
    return controls;
}

} // namespace twinwake::surface
