#include "career/seats.hpp"

#include "career/scene.hpp"
#include "twinwake/flight/arrivals.hpp"
#include "twinwake/flight/senses.hpp"
#include "twinwake/game/equipment.hpp"

namespace twinwake::game {
namespace {

/// By seat. Wingmen fly a little ahead, where the commander can see them.
constexpr std::array formation{Vector{}, vectorOf(260, -40, 480), vectorOf(-260, -40, 480),
                               vectorOf(0, -220, 640)};
static_assert(formation.size() == flight::maxSeats);

/// An escort keeps pace with the commander's own fittings, so that it is never a passenger.
flight::Loadout loadoutFor(const Commander& commander, flight::SeatIndex seat,
                           const Content& content) {
    const flight::Loadout leader = loadoutOf(commander, content);
    if (seat == commandersSeat) return leader;
    const WingmanRules& wingman = content.career.figures.wingman;
    const Ref<flight::Weapon> led = leader.weapons[flight::View::Front].value_or(wingman.weapon);
    const bool better = priceOf(led, content) > priceOf(wingman.weapon, content);
    return {.hull = wingman.hull,
            .weapons = {{better ? led : wingman.weapon}},
            .missiles = wingman.missiles,
            .jammer = leader.jammer};
}

void refit(Career& career, flight::SeatIndex seat, const Content& content) {
    relaunchSeat(career.world, content.flight, seat,
                 {.loadout = loadoutFor(career.commander, seat, content), .identity = seat});
    remove(career.world.shipOf(seat));
    career.crew[seat].shotDown = false;
}

/// The weapon is cool and the missiles are safe, but neither a jump nor a rest mends anything.
void bringOut(Career& career, flight::SeatIndex index, const Pose& pose, flight::Speed speed,
              const Content& content) {
    flight::World& world = career.world;
    const flight::Seat before = world.seats[index];
    const flight::Energy energy = world.shipOf(index).energy;
    relaunchSeat(world, content.flight, index,
                 {.loadout = before.loadout, .pose = pose, .speed = speed, .identity = index});
    world.seats[index].shields = before.shields;
    world.shipOf(index).energy = energy;
}

} // namespace

void provideSeat(Career& career, flight::SeatIndex seat, const Content& content) {
    while (career.crew.size() <= seat) {
        career.crew.add({});
        refit(career,
              addSeat(career.world, content.flight, {.loadout = content.flight.loadout})
                  .value_or(seat),
              content);
    }
}

void refitCrew(Career& career, const Content& content) {
    for (flight::SeatIndex seat = 0; seat < career.crew.size(); ++seat)
        refit(career, seat, content);
}

void placeCrew(Career& career, const Pose& pose, flight::Speed speed, const Content& content) {
    bringOut(career, commandersSeat, pose, speed, content);
    for (flight::SeatIndex seat = commandersSeat + 1; seat < career.crew.size(); ++seat) {
        if (career.crew[seat].present && !career.crew[seat].shotDown)
            bringOut(career, seat, formationPose(career, seat), speed, content);
        else
            remove(career.world.shipOf(seat));
    }
}

Pose formationPose(const Career& career, flight::SeatIndex seat) {
    constexpr Length clearOfTower = Length::of(3'000);
    const Pose& leader = commandersShip(career).pose;
    const Vector place = placedBy(leader, formation[seat]);
    const flight::Ship* tower = stationOf(career.world);
    if (tower == nullptr) return {place, leader.orientation};
    const Vector fromTower = place - tower->pose.position;
    const bool leaving = dot(fromTower, leader.orientation.nose) > Length::of(900);
    if (leaving || !within(fromTower, clearOfTower)) return {place, leader.orientation};
    // Beside a commander who is docking, a newcomer would have no time to miss the tower.
    const Direction outwards = directionOf(fromTower);
    return {tower->pose.position + outwards * clearOfTower, facing(outwards)};
}

WhyNot objection(Hearing hearing, const Join& order) {
    const Career& career = hearing.career;
    if (order.seat == commandersSeat || order.seat >= flight::maxSeats)
        return Hindrance::NotAWingman;
    if (career.phase != Phase::Docked && career.phase != Phase::Flying) return Hindrance::NotFlying;
    if (order.seat < career.crew.size() && career.crew[order.seat].shotDown)
        return Hindrance::NoSpareShip;
    return std::nullopt;
}

void carryOut(Play play, const Join& order) {
    Career& career = play.career;
    provideSeat(career, order.seat, play.content);
    career.crew[order.seat].present = true;
    if (career.phase == Phase::Flying && !career.world.shipOf(order.seat).flying())
        bringOut(career, order.seat, formationPose(career, order.seat),
                 commandersShip(career).speed, play.content);
}

WhyNot objection(Hearing hearing, const Leave& order) {
    if (order.seat == commandersSeat || order.seat >= hearing.career.crew.size())
        return Hindrance::NotAWingman;
    return std::nullopt;
}

void carryOut(Play play, const Leave& order) {
    play.career.crew[order.seat].present = false;
    remove(play.career.world.shipOf(order.seat));
}

WhyNot objection(Hearing /*hearing*/, const SetFriendlyFire& /*order*/) {
    return std::nullopt;
}

void carryOut(Play play, const SetFriendlyFire& order) {
    play.career.world.conditions.friendlyFire = order.on;
}

} // namespace twinwake::game
