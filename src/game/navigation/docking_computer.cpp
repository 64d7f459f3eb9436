#include "navigation/obstacles.hpp"
#include "twinwake/flight/autopilot.hpp"
#include "twinwake/flight/helm.hpp"
#include "twinwake/flight/senses.hpp"
#include "twinwake/game/navigation.hpp"
#include "twinwake/math/trig.hpp"

namespace twinwake::game {
namespace {

using flight::Controls;
using flight::Ship;
using flight::Speed;

constexpr Length clearOfPlanet = Length::of(34'000);
constexpr Length clearOfSun = Length::of(42'000);
constexpr Length clearOfHull = Length::of(480);
constexpr Length runIn = Length::of(800);
constexpr Length lastChance = Length::of(300);
constexpr Ticks lookAhead = beats(45);
constexpr Angle stationSpin = Angle::of(1, 16); ///< Per beat.

struct Course {
    Direction way;
    Speed speed;
};

Course courseFor(const Vector& offset, const Ship& ship, const Bodies& bodies,
                 const flight::Rules& rules) {
    const Vector& here = ship.pose.position;
    const Length reach = length(offset);
    Direction way = skirting(directionOf(offset), reach, bodies.sun - here, clearOfSun);
    if (here + offset != bodies.planet)
        way = skirting(way, reach, bodies.planet - here, clearOfPlanet);
    return {way, rules.ships[ship.type].seat.topSpeed};
}

/// A speed that falls with the distance still to go, and leaves room to turn.
Speed easingIn(Length distance, int least) {
    return Speed::of(least) + Speed::fromRaw(std::min(distance, Length::of(9'000)).raw / 70);
}

Course courseToSlot(const Ship& ship, const Ship& station, const Approach& approach,
                    const Bodies& bodies, const flight::Rules& rules) {
    const Vector toStation = station.pose.position - ship.pose.position;
    const Direction& axis = station.pose.orientation.nose;
    if (approach.offAxis < approachCone) {
        // Aiming short of the station draws the ship on to the axis.
        const Length lead = std::max(approach.distance - runIn / 2, Length{}) / 2;
        return {directionOf(toStation + axis * lead), easingIn(approach.distance, 6)};
    }
    const Vector toGate = toStation + axis * approachGate;
    const Length toGo = length(toGate);
    const Direction way = courseFor(toGate, ship, bodies, rules).way;
    return {skirting(way, toGo, toStation, clearOfHull),
            easingIn(std::min(toGo, approach.distance), 8)};
}

Course swerve(const Ship& ship, const NearMiss& miss, Speed speed) {
    // Pitch answers at once and a roll takes time, so it leans towards a plain climb or dive.
    constexpr Length lean = Length::of(40);
    const Orientation& frame = ship.pose.orientation;
    const Vector seen = intoFrame(frame, miss.offset);
    const Length up = seen.y > Length{} ? -seen.y - lean : lean - seen.y;
    return {outOfFrame(frame, directionOf({-seen.x, up, abs(up)})), speed};
}

Controls follow(const Ship& ship, const Course& course, const flight::Rules& rules) {
    Controls controls = steerAlong(ship, course.way, rules);
    controls.throttle = throttleFor(ship, course.speed, rules);
    return controls;
}

/// Rolls with the station, and trims with pitch alone: the roll brings every error under it in
/// turn.
Controls finalRun(const Ship& ship, const Approach& approach, const Course& course,
                  const flight::Rules& rules) {
    const Direction seen = intoFrame(ship.pose.orientation, course.way);
    const bool ready = abs(approach.roll) < rollLimit / 2 && !approach.fault;
    const Speed speed =
        ready || approach.distance > lastChance ? course.speed : flight::slowestSeatSpeed;
    return {.roll = rollFor(ship, (stationSpin + approach.roll / 4) / ticksPerBeat, rules),
            .pitch = pitchFor(ship, arcTangent(seen.y, seen.z) / beats(4).raw, rules),
            .throttle = throttleFor(ship, speed, rules)};
}

} // namespace

Controls flyTowards(const Career& career, flight::SeatIndex seat, const Vector& place,
                    const Rules& rules) {
    if (!career.bodies) return {};
    const Ship& ship = career.world.shipOf(seat);
    const Vector& here = ship.pose.position;
    Course course = courseFor(place - here, ship, *career.bodies, rules.flight);
    if (const Ship* station = stationOf(career.world))
        course.way =
            skirting(course.way, length(place - here), station->pose.position - here, approachGate);
    if (const auto miss = nextNearMiss(career.world, ship, lookAhead))
        course = swerve(ship, *miss, course.speed);
    return follow(ship, course, rules.flight);
}

Controls flyToDock(const Career& career, flight::SeatIndex seat, const Rules& rules) {
    if (!career.bodies) return {};
    const Ship* station = stationOf(career.world);
    if (station == nullptr) return flyTowards(career, seat, career.bodies->planet, rules);

    const flight::Rules& figures = rules.flight;
    const Ship& ship = career.world.shipOf(seat);
    const std::optional<NearMiss> miss = nextNearMiss(career.world, ship, lookAhead);
    const Approach approach = approachOf(ship, *station);
    Course course = courseToSlot(ship, *station, approach, *career.bodies, figures);
    if (miss && approach.distance > clearOfHull)
        return follow(ship, swerve(ship, *miss, course.speed), figures);
    const Angle offCourse = arcCosine(dot(course.way, ship.pose.orientation.nose));
    if (approach.offAxis < approachCone && approach.distance < runIn && offCourse < degrees(12))
        return finalRun(ship, approach, course, figures);
    // Near the hull there is no room for a wide turn, so it turns on the spot.
    if (approach.distance < approachGate * 2 && offCourse > degrees(25))
        course.speed = flight::slowestSeatSpeed;
    else if (approach.distance < lastChance)
        course.speed = std::min(course.speed, fatalDockingSpeed - Speed::of(1));
    return follow(ship, course, figures);
}

WhyNotFly toggleDockingComputer(Career& career) {
    if (career.phase != Phase::Flying) return NotFlying{};
    if (!career.commander.dockingComputer) return NotFitted{Item::DockingComputer};
    if (inWitchspace(career)) return NotInWitchspace{};
    const Ship* station = stationOf(career.world);
    if (station != nullptr && station->is(flight::Role::Hostile)) return Unwelcome{};
    career.computerDocking = !career.computerDocking;
    return std::nullopt;
}

} // namespace twinwake::game
