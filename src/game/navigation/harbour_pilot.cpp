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
constexpr Length clearOfWall = Length::of(320);
constexpr Length runIn = Length::of(500); ///< Flown at a steady speed, under the limit.
constexpr Ticks lookAhead = beats(45);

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
    return {way, rules.hulls[ship.hull].seat.topSpeed};
}

/// A speed that falls with the distance still to go, and leaves room to turn.
Speed easingIn(Length distance, Speed least) {
    return least + Speed::fromRaw(std::clamp(distance, Length{}, Length::of(14'000)).raw / 70);
}

/// `way`, unless the tower bars it within `reach`. The tower is taken for a pillar without end, and
/// is passed on the level: to climb along it would only lead into the next overhang.
Direction roundTower(const Direction& way, Length reach, const Ship& ship, const Ship& tower,
                     const flight::Rules& rules) {
    const flight::Hull& hull = rules.hulls[tower.hull];
    Length radius = hull.targetRadius;
    for (const flight::Capsule& part : hull.body)
        radius = std::max(radius, part.radius);
    radius += clearOfWall;

    const Direction& upright = tower.pose.orientation.roof;
    const auto levelled = [&](const Vector& v) { return v - upright * dot(v, upright); };
    const Vector toAxis = levelled(tower.pose.position - ship.pose.position);
    const Vector run = levelled(way * reach);
    const Direction level = directionOf(run);
    const Direction round = skirting(level, length(run), toAxis, radius);
    return round == level && !within(toAxis, radius) ? way : round;
}

Course courseToMouth(const Ship& ship, const Ship& tower, const Approach& approach,
                     const Bodies& bodies, const Content& content) {
    const Vector& here = ship.pose.position;
    const Speed creep = content.career.figures.harbour.speedLimit * 3 / 4;
    const auto toLineAt = [&](Length along) {
        return placedBy(approach.mouth, {{}, {}, along}) - here;
    };
    if (approach.inChannel()) {
        // Aiming short of the mouth draws the ship on to the line.
        const Length lead = std::max(approach.along / 2, channelRadius * 3);
        return {directionOf(toLineAt(approach.along - lead)),
                easingIn(approach.along - runIn, creep)};
    }
    const Vector toGate = toLineAt(approachGate);
    const Length toGo = length(toGate);
    const flight::Sphere part = nearestPart(tower, here, content.flight);
    const Length toWall = length(part.centre - here) - part.radius;
    const Direction way = courseFor(toGate, ship, bodies, content.flight).way;
    return {roundTower(way, toGo, ship, tower, content.flight),
            easingIn(std::min(toGo, toWall), creep)};
}

/// All are taken for one, since the gaps between them close.
Direction roundPickets(const Direction& way, Length reach, const Ship& ship, const Marks& marks) {
    if (marks.empty() || marks[0].kind != MarkKind::Picket) return way;
    Vector middle;
    for (const PlayMark& picket : marks)
        middle += (picket.place - ship.pose.position) / std::ssize(marks);
    Length radius;
    for (const PlayMark& picket : marks)
        radius =
            std::max(radius, length(picket.place - ship.pose.position - middle) + picket.reach);
    return skirting(way, reach, middle, radius);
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

} // namespace

Controls flyTowards(const Career& career, flight::SeatIndex seat, const Vector& place,
                    const Content& content) {
    if (!career.bodies) return {};
    const Ship& ship = career.world.shipOf(seat);
    const Vector& here = ship.pose.position;
    Course course = courseFor(place - here, ship, *career.bodies, content.flight);
    if (const Ship* tower = stationOf(career.world))
        course.way = roundTower(course.way, length(place - here), ship, *tower, content.flight);
    if (const auto miss = nextNearMiss(career.world, ship, lookAhead, content.flight))
        course = swerve(ship, *miss, course.speed);
    return follow(ship, course, content.flight);
}

Controls flyToDock(const Career& career, flight::SeatIndex seat, const Content& content) {
    if (!career.bodies) return {};
    const Ship* tower = stationOf(career.world);
    if (tower == nullptr) return flyTowards(career, seat, career.bodies->planet, content);

    const Ship& ship = career.world.shipOf(seat);
    const Approach approach = approachOf(ship, *tower, content);
    Course course = courseToMouth(ship, *tower, approach, *career.bodies, content);
    course.way = roundPickets(course.way, approach.distance, ship, career.marks);
    const std::optional<NearMiss> miss =
        nextNearMiss(career.world, ship, lookAhead, content.flight);
    if (miss && approach.distance > runIn)
        return follow(ship, swerve(ship, *miss, course.speed), content.flight);
    // Near the tower there is no room for a wide turn, so it turns on the spot.
    const Angle offCourse = arcCosine(dot(course.way, ship.pose.orientation.nose));
    if (approach.distance < approachGate * 3 && offCourse > degrees(20))
        course.speed = flight::slowestSeatSpeed;
    return follow(ship, course, content.flight);
}

} // namespace twinwake::game
