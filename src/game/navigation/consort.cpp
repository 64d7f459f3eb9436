#include "career/scene.hpp"
#include "twinwake/flight/autopilot.hpp"
#include "twinwake/flight/gunnery.hpp"
#include "twinwake/flight/senses.hpp"
#include "twinwake/game/navigation.hpp"

namespace twinwake::game {
namespace {

using flight::Controls;
using flight::Ship;
using flight::Speed;

constexpr Length stationAstern = Length::of(650);
constexpr Length partnersGunRange = Length::of(2'200);
constexpr Length partnersBreakOff = Length::of(600);
/// It does not leave the skipper to chase anything further off than this.
constexpr Length partnersLeash = Length::of(5'000);

Speed topSpeedOf(const Ship& ship, const flight::Rules& rules) {
    return rules.hulls[ship.hull].seat.topSpeed;
}

Controls makeFor(const Ship& ship, const Vector& place, Speed most, const flight::Rules& rules) {
    const Direction way = directionOf(place - ship.pose.position);
    Controls controls = pointAlong(ship, way, rules);
    // A ship that turns slowly would otherwise circle the place for ever.
    if (dot(way, ship.pose.orientation.nose) < unity / 2)
        most = std::min(most, topSpeedOf(ship, rules) / 2);
    controls.throttle =
        throttleFor(ship, std::min(most, speedToTurnOnto(ship, place, rules)), rules);
    return controls;
}

Controls keepStation(const Ship& ship, const Ship& leader, const flight::Rules& rules) {
    const Vector toLeader = leader.pose.position - ship.pose.position;
    const Length gap = length(toLeader) - stationAstern;
    const Speed closing = Speed::fromRaw(std::clamp(gap, -stationAstern, partnersLeash).raw / 20);
    // From close by it would turn on the skipper, so it takes their heading instead.
    const Vector aim = gap > Length{}
                           ? leader.pose.position
                           : ship.pose.position + leader.pose.orientation.nose * partnersLeash;
    return makeFor(ship, aim, std::max(leader.speed + closing, flight::slowestSeatSpeed), rules);
}

Controls harry(const Career& career, flight::SeatIndex seat, const Ship& enemy,
               const flight::Rules& rules) {
    const Ship& ship = career.world.shipOf(seat);
    const Vector way = enemy.pose.position - ship.pose.position;
    if (within(way, partnersBreakOff))
        return makeFor(ship, ship.pose.position + ship.pose.orientation.roof * partnersLeash,
                       topSpeedOf(ship, rules), rules);
    const auto weapon = career.world.seats[seat].weapon();
    const Vector lead =
        weapon ? leadPoint(ship.pose.position, enemy, rules.weapons[*weapon]) : enemy.pose.position;
    Controls controls = makeFor(ship, lead, topSpeedOf(ship, rules), rules);
    const bool aimed = dot(directionOf(lead - ship.pose.position), ship.pose.orientation.nose) >
                       Ratio::of(995, 1'000);
    const Ship* inTheWay = inSights(career.world, seat, rules);
    controls.buttons.set(flight::Button::Fire,
                         aimed && within(way, partnersGunRange) &&
                             (inTheWay == nullptr || isEnemy(career.world, seat, *inTheWay)));
    return controls;
}

} // namespace

const Ship* nearestQuarry(const Career& career, flight::SeatIndex seat) {
    return nearestTo(career.world, career.world.shipOf(seat).pose.position,
                     [&](const Ship& ship) { return isQuarry(career, ship.handle); });
}

Controls flyCourse(const Career& career, flight::SeatIndex seat, const Content& content) {
    const Ship& ship = career.world.shipOf(seat);
    const PlayMark& mark = career.marks[0];
    const bool slow =
        mark.kind == MarkKind::Cargo && within(mark.place - ship.pose.position, mark.reach * 3);
    // Having lit its half of a lamp, it goes on to the next.
    const bool onward = mark.claimant == seat && career.marks.size() > 1;
    return makeFor(ship, onward ? career.marks[1].place : mark.place,
                   slow ? grapplingSpeed * 3 / 4 : topSpeedOf(ship, content.flight),
                   content.flight);
}

Controls flyAsPartner(const Career& career, flight::SeatIndex seat, const Content& content) {
    const Ship& ship = career.world.shipOf(seat);
    const Ship& leader = commandersShip(career);
    if (!ship.flying()) return {};
    if (inDarkLane(career)) {
        const bool waited = onACourse(career) && career.marks[0].claimant.value_or(seat) != seat;
        return waited ? flyCourse(career, seat, content)
                      : keepStation(ship, leader, content.flight);
    }
    const Ship* enemy = nearestThreat(career.world, seat);
    if (enemy != nullptr && within(enemy->pose.position - leader.pose.position, partnersLeash))
        return harry(career, seat, *enemy, content.flight);
    return keepStation(ship, leader, content.flight);
}

} // namespace twinwake::game
