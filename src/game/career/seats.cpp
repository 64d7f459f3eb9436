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

flight::Loadout loadoutFor(const Career& career, flight::SeatIndex seat, const Content& content) {
    const Commander& commander = career.commander;
    const bool owned = !career.crew[seat].hired && seat <= commander.mates.size();
    return loadoutOf(owned ? boatOf(commander, seat)
                           : bareBoat(content.career.figures.partner.hull, content),
                     content);
}

void refit(Career& career, flight::SeatIndex seat, const Content& content) {
    relaunchSeat(career.world, content.flight, seat,
                 {.loadout = loadoutFor(career, seat, content), .identity = seat});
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

void takeOnPartner(Career& career, const Content& content) {
    for (CrewMember& member : career.crew)
        member.hired = false;
    // The last seat that is free, so that a friend who joins is seldom in the way.
    flight::SeatIndex seat = flight::maxSeats - 1;
    while (seat > commandersSeat && seat < career.crew.size() && career.crew[seat].present)
        --seat;
    if (!career.commander.partner || seat == commandersSeat) return;
    provideSeat(career, seat, content);
    career.crew[seat].hired = true;
    refit(career, seat, content);
}

void mendLosses(Career& career, const Content& content) {
    for (flight::SeatIndex seat = commandersSeat + 1; seat < career.crew.size(); ++seat)
        if (career.crew[seat].shotDown) refit(career, seat, content);
}

bool hasConsort(const Career& career) {
    return career.commander.partner ||
           std::ranges::count(career.crew, true, &CrewMember::present) > 1;
}

FixedList<flight::SeatIndex, flight::maxSeats> friendsIn(const Career& career) {
    FixedList<flight::SeatIndex, flight::maxSeats> friends;
    for (flight::SeatIndex seat = commandersSeat + 1; seat < career.crew.size(); ++seat)
        if (career.crew[seat].present) friends.add(seat);
    return friends;
}

void refitCrew(Career& career, const Content& content) {
    const FixedList<flight::SeatIndex, flight::maxSeats> friends = friendsIn(career);
    career.world = {.random = career.world.random, .conditions = career.world.conditions};
    career.crew.clear();
    provideSeat(career, commandersSeat, content);
    career.crew[commandersSeat].present = true;
    for (const flight::SeatIndex seat : friends) {
        provideSeat(career, seat, content);
        career.crew[seat].present = true;
    }
}

void placeCrew(Career& career, const Pose& pose, flight::Speed speed, const Content& content) {
    bringOut(career, commandersSeat, pose, speed, content);
    for (flight::SeatIndex seat = commandersSeat + 1; seat < career.crew.size(); ++seat) {
        if (const CrewMember& member = career.crew[seat];
            (member.present || member.hired) && !member.shotDown)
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

WhyNot objection(CareerView view, const Join& order) {
    const Career& career = view.career;
    if (order.seat == commandersSeat || order.seat >= flight::maxSeats)
        return Hindrance::NotAWingman;
    if (career.phase != Phase::Docked && career.phase != Phase::Flying) return Hindrance::NotFlying;
    if (order.seat < career.crew.size() && career.crew[order.seat].shotDown &&
        !career.crew[order.seat].hired)
        return Hindrance::NoSpareShip;
    return std::nullopt;
}

void carryOut(Play play, const Join& order) {
    Career& career = play.career;
    const WingmanRules& first = play.figures().wingman;
    const bool isNew = career.commander.mates.size() < order.seat;
    while (career.commander.mates.size() < order.seat)
        career.commander.mates.push_back({{first.hull, {{first.weapon}}, first.missiles}});
    provideSeat(career, order.seat, play.content);
    career.crew[order.seat].present = true;
    if (std::exchange(career.crew[order.seat].hired, false) || isNew)
        refit(career, order.seat, play.content);
    if (career.phase == Phase::Flying && !career.world.shipOf(order.seat).flying())
        bringOut(career, order.seat, formationPose(career, order.seat),
                 commandersShip(career).speed, play.content);
}

WhyNot objection(CareerView view, const Leave& order) {
    if (order.seat == commandersSeat || order.seat >= view.career.crew.size() ||
        view.career.crew[order.seat].hired)
        return Hindrance::NotAWingman;
    return std::nullopt;
}

void carryOut(Play play, const Leave& order) {
    play.career.crew[order.seat].present = false;
    remove(play.career.world.shipOf(order.seat));
}

WhyNot objection(CareerView /*view*/, const SetFriendlyFire& /*order*/) {
    return std::nullopt;
}

void carryOut(Play play, const SetFriendlyFire& order) {
    play.career.world.conditions.friendlyFire = order.on;
}

WhyNot objection(CareerView view, const Give& order) {
    const Commander& commander = view.career.commander;
    if (order.seat == commandersSeat || order.seat > commander.mates.size())
        return Hindrance::NotAWingman;
    if (order.amount == Credits{} || order.amount < -mostCash) return Hindrance::NoAmount;
    return whyNotPay(commander, abs(order.amount),
                     order.amount > Credits{} ? commandersSeat : order.seat);
}

void carryOut(Play play, const Give& order) {
    earn(play.career.commander, -order.amount);
    earn(play.career.commander, order.amount, order.seat);
}

WhyNot objection(CareerView view, const HirePartner& order) {
    if (order.hired == view.career.commander.partner) return Hindrance::NoChange;
    return std::nullopt;
}

void carryOut(Play play, const HirePartner& order) {
    play.career.commander.partner = order.hired;
}

} // namespace twinwake::game
