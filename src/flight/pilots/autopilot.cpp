#include "twinwake/flight/autopilot.hpp"

#include "twinwake/flight/helm.hpp"
#include "twinwake/flight/senses.hpp"
#include "twinwake/math/trig.hpp"

namespace twinwake::flight {
namespace {

/// Nearer than this to the vertical plane, rolling eases off: it would only spin the view.
constexpr Ratio nearlyInPlane = Ratio::of(1, 128);

} // namespace

Controls steerAlong(const Ship& ship, const Direction& way, const Rules& rules, Ticks settling) {
    const auto [right, up, ahead] = intoFrame(ship.pose.orientation, way);
    // The roof or the belly, whichever is nearer.
    const Angle bank = arcTangent(up < Ratio{} ? -right : right, abs(up));
    Angle climb = arcTangent(up, ahead);
    if (ahead > Ratio{} && right != Ratio{}) {
        // Pitching before the roll is done would put the mark back on the wing tip, and spiral.
        const Ratio rolled = share(abs(up), abs(up) + abs(right) / 2);
        climb = climb * rolled * rolled;
    }
    return {.roll = rollFor(ship, bank * share(abs(right), nearlyInPlane) / settling.raw, rules),
            .pitch = pitchFor(ship, climb / settling.raw, rules)};
}

Controls pointAlong(const Ship& ship, const Direction& way, const Rules& rules, Ticks settling) {
    if (!canYaw(rules)) return steerAlong(ship, way, rules, settling);
    const auto [right, up, ahead] = intoFrame(ship.pose.orientation, way);
    const Direction stick =
        right == Ratio{} && up == Ratio{} ? upward : normalised({right, up, {}});
    const Ratio travel =
        Ratio::of(pitchFor(ship, arcCosine(ahead) / settling.raw, rules), fullDeflection);
    return {.roll = deflectionOf(stick.x * travel),
            .pitch = deflectionOf(stick.y * travel),
            .simpleSteering = true};
}

Deflection throttleFor(const Ship& ship, Speed wanted, const Rules& rules) {
    const int most = rules.wake.enabled ? hardOver - 1 : fullDeflection;
    const Deflection needed = deflectionOf(share(wanted - ship.speed, rules.common.acceleration));
    return static_cast<Deflection>(std::clamp<int>(needed, -most, most));
}

Speed speedToTurnOnto(const Ship& ship, const Vector& place, const Rules& rules) {
    const Handling& handling = rules.hulls[ship.hull].seat;
    const Vector offset = place - ship.pose.position;
    const Ratio ahead = dot(directionOf(offset), ship.pose.orientation.nose);
    // The circle through the place has a radius of distance / (2 sin angle). A third instead of a
    // half leaves room to straighten up, and the sine of anything astern counts as 1.
    const Ratio sineSquared = ahead > Ratio{} ? std::max(unity - ahead * ahead, Ratio{}) : unity;
    const Ratio offNose = Ratio::fromRaw(
        squareRoot(static_cast<std::uint64_t>(sineSquared.raw) << Ratio::fractionBits));
    const Ratio rate = Ratio::fromRaw(handling.pitchRate.raw) * agilityOf(ship, rules);
    const Length allowed = length(offset) * rate / 3;
    const Length needed = Length{handling.topSpeed.raw} * offNose;
    return allowed >= needed ? handling.topSpeed : handling.topSpeed * share(allowed, needed);
}

} // namespace twinwake::flight
