#include "invasion/rescues.hpp"

#include "invasion/lamp.hpp"
#include "invasion/refit.hpp"
#include "twinwake/flight/arrivals.hpp"
#include "twinwake/flight/senses.hpp"

namespace twinwake::game {
namespace {

using flight::SeatIndex;
using flight::Ship;

constexpr flight::Speed setOffSpeed = flight::Speed::of(20);
constexpr Ticks wreckShownFor = seconds(1);
/// Long enough to see what has happened. With no friend left to come, it waits no longer.
constexpr Ticks leastAdrift = seconds(2);
constexpr int rescuePoints = 100;
constexpr std::uint64_t relaunchStream = 0x11FE;

void relaunch(Invasion& invasion, SeatIndex seat, flight::SeatArrival arrival,
              const Content& content) {
    arrival.speed = setOffSpeed;
    arrival.identity = invasion.setup.entrants[seat].number;
    // The world has room for only so many.
    invasion.world.wakes.removeIf([seat](const flight::Wake& wake) { return wake.seat == seat; });
    relaunchSeat(invasion.world, content.flight, seat, arrival);
}

void takeToLifeboat(Invasion& invasion, SeatIndex seat, const Content& content) {
    const DefenceRules& rules = content.arena.defence;
    Defender& defender = invasion.defenders[seat];
    if (!isAdrift(invasion, seat)) {
        defender.loadout = invasion.world.seats[seat].loadout;
        ++defender.losses;
    }
    relaunch(invasion, seat,
             {.loadout = rules.lifeboat,
              .pose = invasion.world.shipOf(seat).pose,
              .shelter = rules.adrift + leastAdrift,
              .pest = true},
             content);
}

Pose poseByTheLamp(const Invasion& invasion, SeatIndex seat, const Content& content) {
    const auto moment = static_cast<std::uint64_t>(invasion.world.tick.raw) * flight::maxSeats;
    return safePose(invasion.world, content.flight, 0, {}, content.arena.defence.reach * 2,
                    Random::stream(invasion.setup.seed + relaunchStream,
                                   moment + invasion.setup.entrants[seat].number));
}

/// Where a lifeboat's seat flies again from, if it now does. Settles what is owed for that.
std::optional<Pose> endOfDrift(Invasion& invasion, SeatIndex seat, const Content& content) {
    const DefenceRules& rules = content.arena.defence;
    const Ship& boat = invasion.world.shipOf(seat);
    const Ticks waited = invasion.world.tick - boat.since;
    if (waited < leastAdrift) return std::nullopt;
    const Ship* nearest = nearestFriend(invasion, seat, false);
    if (nearest != nullptr && nearest->seat &&
        within(nearest->pose.position - boat.pose.position, rules.rescueReach)) {
        Defender& rescuer = invasion.defenders[*nearest->seat];
        ++rescuer.rescues;
        award(invasion, rescuer, rescuePoints);
        return boat.pose;
    }
    if (nearest != nullptr && waited < rules.adrift) return std::nullopt;
    dim(invasion, rules.shipCost, rules);
    return poseByTheLamp(invasion, seat, content);
}

void markLifeboat(Invasion& invasion, SeatIndex seat, const DefenceRules& rules) {
    const Ship& boat = invasion.world.shipOf(seat);
    const Ticks left = std::max(rules.adrift - (invasion.world.tick - boat.since), Ticks{});
    invasion.marks.add({.kind = MarkKind::Lifeboat,
                        .place = boat.pose.position,
                        .reach = rules.rescueReach,
                        .holder = seat,
                        .progress = Ratio::of(left.raw, rules.adrift.raw)});
}

} // namespace

void launchDefender(Invasion& invasion, SeatIndex seat, const Pose& pose, Ticks shelter,
                    const Content& content) {
    const Defender& defender = invasion.defenders[seat];
    relaunch(invasion, seat, {.loadout = defender.loadout, .pose = pose, .shelter = shelter},
             content);
    invasion.world.seats[seat].longerWake = defender.longerWake;
}

const Ship* nearestFriend(const Invasion& invasion, SeatIndex seat, bool adrift) {
    const flight::World& world = invasion.world;
    return nearestTo(world, world.shipOf(seat).pose.position, [&](const Ship& other) {
        return other.seat && other.seat != seat && world.isPest(other) == adrift;
    });
}

void tendLifeboats(Invasion& invasion, const Content& content, flight::Events& events) {
    flight::World& world = invasion.world;
    // All are judged before any returns, so that the order of the seats decides nothing.
    std::array<std::optional<Pose>, flight::maxSeats> returns{};
    for (SeatIndex seat = 0; seat < world.seats.size(); ++seat)
        if (isAdrift(invasion, seat) && world.shipOf(seat).flying())
            returns[seat] = endOfDrift(invasion, seat, content);

    for (SeatIndex seat = 0; seat < world.seats.size(); ++seat) {
        const Ship& ship = world.shipOf(seat);
        if (const std::optional<Pose>& pose = returns[seat]) {
            launchDefender(invasion, seat, *pose, content.arena.duel.shelter, content);
            events.add({.kind = flight::EventKind::Returned,
                        .subject = partyOf(ship),
                        .place = pose->position});
        } else if (!ship.flying() && world.tick - ship.since >= wreckShownFor) {
            takeToLifeboat(invasion, seat, content);
        }
        if (isAdrift(invasion, seat)) markLifeboat(invasion, seat, content.arena.defence);
    }
}

} // namespace twinwake::game
