#include "twinwake/math/trig.hpp"
#include "world/lookout.hpp"
#include "world/tick.hpp"

namespace twinwake::surface {
namespace {

/// Half the way in 0.08 s.
constexpr Ratio easing = Ratio::of(6'966, 100'000);
constexpr Angle fastestSwing = perSecond(degrees(3'375) / 8);

Angle swingThrough(Angle gap) {
    return std::clamp(gap * easing, -fastestSwing, fastestSwing);
}

/// Leaning far leaves the engines little to climb with, so it rears up before rising ground.
Angle assistedTilt(const Planet& planet, const Craft& craft) {
    const Length shortfall = safeHeight(planet, craft) - craft.position.y - tiles(1, 4);
    return mix(degrees(65), degrees(20), share(std::max(shortfall, Length{}), tiles(3, 4)));
}

/// A craft that is on a pad or leaving it cannot dip its nose into it, nor can an assisted one.
Angle steepestTilt(const Planet& planet, const Craft& craft) {
    if (craft.phase == Phase::Parked) return {};
    const bool assisted = craft.handling == Handling::Assisted;
    const Length clearance = clearanceAt(planet, craft.position);
    const bool guarded = assisted || craft.velocity.y >= Length{};
    if (guarded && clearance < tile && onPad(planet, Cell::under(craft.position)))
        return degrees(2) + degrees(50) * share(std::max(clearance, Length{}), tile);
    return halfTurn;
}

} // namespace

Direction levelWay(Angle heading) {
    return {sine(heading), {}, cosine(heading)};
}

Orientation orientationOf(const Attitude& attitude) {
    Orientation frame;
    yaw(frame, turnOf(attitude.heading));
    pitch(frame, turnOf(-attitude.tilt));
    return frame;
}

void steer(const Planet& planet, Craft& craft, const flight::Controls& controls) {
    const Length lean = length(vectorOf(controls.leanRight, 0, controls.leanAhead));
    Attitude& attitude = craft.attitude;
    if (lean > Length{}) {
        const Angle wanted = arcTangent(controls.leanRight, controls.leanAhead);
        attitude.heading =
            wrapped(attitude.heading + swingThrough(wrapped(wanted - attitude.heading)));
    }

    Angle wanted = halfTurn * share(lean, Length::of(flight::fullDeflection));
    if (craft.handling == Handling::Assisted)
        wanted = std::min(wanted, assistedTilt(planet, craft));
    attitude.tilt =
        std::min(attitude.tilt + swingThrough(wanted - attitude.tilt), steepestTilt(planet, craft));
}

} // namespace twinwake::surface
