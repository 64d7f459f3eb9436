#include "traffic/steering.hpp"

#include "traffic/traffic.hpp"
#include "twinwake/flight/arrivals.hpp"
#include "twinwake/flight/senses.hpp"

namespace twinwake::flight {
namespace {

constexpr Turn shipTurn = smallTurn(trafficTurnRate / ticksPerBeat);
constexpr Ticks jerk = beats(3);
/// A roll with this long to run is evasive, or was there from the start, and is left alone.
constexpr Ticks longRoll = beats(16);

/// One tick of a spin.
Turn advance(Spin& spin, Turn rate) {
    const Turn turn{rate.sine * spin.way, rate.cosine};
    if (spin.left == Spin::forEver) return turn;
    spin.left -= oneTick;
    if (spin.left <= Ticks{}) spin = {};
    return turn;
}

/// One tick of a drift: the course is kept while the nose swings, until the drive takes hold again.
void swingAdrift(const Rules& rules, Ship& ship) {
    constexpr Ticks takingHold = beats(2);
    constexpr Ratio slideLeft = Ratio::of(7, 8);
    const Direction& nose = ship.pose.orientation.nose;
    const Velocity course = nose * ship.speed + ship.slide;
    const bool swinging = ship.mind.pitch.left > takingHold;
    const Turn turn =
        advance(ship.mind.pitch, smallTurn(rules.hulls[ship.hull].wake.driftRate / ticksPerBeat));
    if (swinging) pitch(ship.pose.orientation, turn);
    ship.slide = swinging ? course - nose * ship.speed : ship.slide * slideLeft;
    ship.pose.position += travelPerBeat(ship.slide) / ticksPerBeat;
}

Spin jerkIf(bool wanted, bool positive) {
    return wanted ? Spin{static_cast<std::int8_t>(positive ? 1 : -1), jerk} : Spin{};
}

} // namespace

void carryOnTurning(const Rules& rules, Ship& ship) {
    if (ship.does(Move::Drift)) return swingAdrift(rules, ship);
    const Turn rate = ship.family == Family::Missile
                          ? smallTurn(rules.missile.turnRate / ticksPerBeat)
                          : shipTurn;
    Orientation& frame = ship.pose.orientation;
    if (ship.mind.pitch.way != 0) pitch(frame, advance(ship.mind.pitch, rate));
    if (ship.mind.roll.way != 0) roll(frame, advance(ship.mind.roll, rate));
}

void changeSpeed(Ship& ship, Speed change, const Rules& rules) {
    ship.speed = std::clamp(ship.speed + change, {}, rules.hulls[ship.hull].topSpeed);
}

void steer(Ship& ship, const Direction& wanted, const Rules& rules, const SteeringStyle& style) {
    const auto [right, up, ahead] = intoFrame(ship.pose.orientation, wanted);
    const bool astern = style.turnsFromAstern && ahead <= thirtySixths(-24);
    const Ratio deadZone = astern ? Ratio{} : style.deadZone;
    const bool above = up >= Ratio{};

    Mind& mind = ship.mind;
    mind.pitch = jerkIf(abs(up) >= deadZone, above);
    // Rolling this way swings the roof or the belly, whichever is nearer, towards the target.
    if (mind.roll.left != Spin::forEver && mind.roll.left < longRoll)
        mind.roll = jerkIf(abs(right) >= deadZone, above == (right >= Ratio{}));

    if (ahead >= style.speedsUpFrom)
        changeSpeed(ship, Speed::of(9, 2), rules);
    else if (abs(ahead) >= style.brakesFrom)
        changeSpeed(ship, -style.braking, rules);
}

void approachStation(Ship& ship, const Ship& station, const Rules& rules) {
    constexpr SteeringStyle careful{
        .deadZone = thirtySixths(3), .speedsUpFrom = thirtySixths(29), .turnsFromAstern = true};
    constexpr Length outerMark = Length::of(1'400);
    constexpr Speed harbourSpeed = Speed::of(10);
    const Pose mouth = mouthOf(station, rules);
    const Vector offset = ship.pose.position - mouth.position;
    const Direction outwards = directionOf(offset);
    const Ratio onLine = dot(outwards, mouth.orientation.nose);

    // A ferry that has just come out is in the mouth too, but facing away.
    const bool inbound = dot(ship.pose.orientation.nose, mouth.orientation.nose) < Ratio{};
    if (inbound && within(offset, rules.hulls[station.hull].mouth.reach)) return remove(ship);
    if (onLine < thirtySixths(30))
        return steer(ship, directionOf(mouth.orientation.nose * outerMark - offset), rules,
                     careful);
    steer(ship, -outwards, rules, careful);
    if (within(offset, outerMark)) ship.speed = std::min(ship.speed, harbourSpeed);
}

} // namespace twinwake::flight
