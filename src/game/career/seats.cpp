#include "career/seats.hpp"

#include "career/scene.hpp"
#include "twinwake/flight/arrivals.hpp"
#include "twinwake/flight/senses.hpp"

namespace twinwake::game {
namespace {

/// By seat. Wingmen fly a little ahead, where the commander can see them.
constexpr std::array formation{Vector{}, vectorOf(260, -40, 480), vectorOf(-260, -40, 480),
                               vectorOf(0, -220, 640)};
static_assert(formation.size() == flight::maxSeats);

/// An escort keeps pace with the commander's own fittings, so that it is never a passenger.
flight::Loadout loadoutFor(const Commander& commander, flight::SeatIndex seat) {
    if (seat == commandersSeat) return commander.ship;
    const bool military = commander.ship.lasers[flight::View::Front] == flight::Laser::Military;
    return {.ship = flight::ShipType::Sidewinder,
            .lasers = {{military ? flight::Laser::Military : flight::Laser::Beam}},
            .missiles = 2,
            .ecm = commander.ship.ecm};
}

void refit(Career& career, flight::SeatIndex seat, const Rules& rules) {
    relaunchSeat(career.world, rules.flight, seat,
                 {.loadout = loadoutFor(career.commander, seat), .identity = seat});
    remove(career.world.shipOf(seat));
    career.crew[seat].shotDown = false;
}

/// The laser is cool and the missiles are safe, but neither a jump nor a rest mends anything.
void bringOut(Career& career, flight::SeatIndex index, const Pose& pose, flight::Speed speed,
              const Rules& rules) {
    flight::World& world = career.world;
    const flight::Seat before = world.seats[index];
    const flight::Energy energy = world.shipOf(index).energy;
    relaunchSeat(world, rules.flight, index,
                 {.loadout = before.loadout, .pose = pose, .speed = speed, .identity = index});
    world.seats[index].shields = before.shields;
    world.shipOf(index).energy = energy;
}

} // namespace

void provideSeat(Career& career, flight::SeatIndex seat, const Rules& rules) {
    while (career.crew.size() <= seat) {
        career.crew.add({});
        refit(career, addSeat(career.world, rules.flight, {}).value_or(seat), rules);
    }
}

void refitCrew(Career& career, const Rules& rules) {
    for (flight::SeatIndex seat = 0; seat < career.crew.size(); ++seat)
        refit(career, seat, rules);
}

void placeCrew(Career& career, const Pose& pose, flight::Speed speed, const Rules& rules) {
    bringOut(career, commandersSeat, pose, speed, rules);
    for (flight::SeatIndex seat = commandersSeat + 1; seat < career.crew.size(); ++seat) {
        if (career.crew[seat].present && !career.crew[seat].shotDown)
            bringOut(career, seat, formationPose(career, seat), speed, rules);
        else
            remove(career.world.shipOf(seat));
    }
}

Pose formationPose(const Career& career, flight::SeatIndex seat) {
    constexpr Length clearOfStation = Length::of(1'500);
    const Pose& leader = commandersShip(career).pose;
    const Vector place = placedBy(leader, formation[seat]);
    const flight::Ship* station = stationOf(career.world);
    if (station == nullptr) return {place, leader.orientation};
    const Vector fromStation = place - station->pose.position;
    const bool leaving = dot(fromStation, leader.orientation.nose) > clearOfStation / 3;
    if (leaving || !within(fromStation, clearOfStation)) return {place, leader.orientation};
    // Beside a commander who is docking, a newcomer would have no time to miss the station.
    const Direction outwards = directionOf(fromStation);
    return {station->pose.position + outwards * clearOfStation, facing(outwards)};
}

WhyNotFly join(Career& career, flight::SeatIndex seat, const Rules& rules) {
    assert(seat != commandersSeat && seat < flight::maxSeats);
    if (career.phase != Phase::Docked && career.phase != Phase::Flying) return NotFlying{};
    provideSeat(career, seat, rules);
    if (career.crew[seat].shotDown) return NoSpareShip{};
    career.crew[seat].present = true;
    if (career.phase == Phase::Flying && !career.world.shipOf(seat).flying())
        bringOut(career, seat, formationPose(career, seat), commandersShip(career).speed, rules);
    return std::nullopt;
}

void leave(Career& career, flight::SeatIndex seat) {
    if (seat == commandersSeat || seat >= career.crew.size()) return;
    career.crew[seat].present = false;
    remove(career.world.shipOf(seat));
}

} // namespace twinwake::game
