#include "twinwake/flight/senses.hpp"
#include "twinwake/flight/wakes.hpp"
#include "wakes/trails.hpp"
#include "world/stances.hpp"

namespace twinwake::flight {
namespace {

/// Of top speed. Lying in a wake is not riding it.
constexpr Ratio ridesFrom = Ratio::of(1, 5);

bool isBarred(const World& world, const Ship& ship, Move move) {
    return ship.seat && world.seats[*ship.seat].loadout.barred.has(move);
}

/// Of several, the freshest. Identity settles a tie, not the order of the list.
const Wake* wakeRiddenBy(const World& world, const Ship& ship) {
    const Wake* ridden = nullptr;
    std::pair<Ticks, std::uint32_t> freshest;
    for (const Wake& wake : world.wakes) {
        if (!mayReach(world, wake, ship.pose.position, wake.breadth)) continue;
        if (wake.owner == ship.handle || (wake.seat && wake.seat == ship.seat)) continue;
        const auto spot = nearestSpot(world, wake, ship.pose.position, wake.breadth);
        // Only a lane can be ridden both ways. Otherwise every head-on pass would charge both
        // ships.
        if (!spot || (!wake.isLane() && dot(spot->run, directionOf(velocityOf(ship))) < Length{}))
            continue;
        const std::pair rank{spot->age, wake.owner ? world.ships[wake.owner.slot].identity : 0};
        if (ridden != nullptr && rank >= freshest) continue;
        ridden = &wake;
        freshest = rank;
    }
    return ridden;
}

void findRide(Tick& tick, Ship& ship) {
    const World& world = tick.world;
    const Hull& hull = tick.rules.hulls[ship.hull];
    const bool able = ship.speed >= (ship.seat ? hull.seat.topSpeed : hull.topSpeed) * ridesFrom;
    const Wake* ridden = able ? wakeRiddenBy(world, ship) : nullptr;
    ship.riding = ridden != nullptr ? ridden->owner : Handle{};
    const Ship* leader = world.find(ship.riding);
    if (leader != nullptr && areAllies(world, ship, *leader, tick.rules)) {
        ship.partner = leader->handle;
        ship.partnerUntil = world.tick + tick.rules.wake.twinWindow;
    }
    // One who is barred from riding gains nothing, but is in the wake for all to see.
    tick.setMove(ship, Move::Ride, ridden != nullptr && !isBarred(world, ship, Move::Ride), leader);
}

const Ship* twinOf(const World& world, const Ship& ship) {
    const Ship* ally = ship.partnerUntil > world.tick ? world.find(ship.partner) : nullptr;
    const bool twinned = ally != nullptr && ally->partner == ship.handle && !world.isPest(ship) &&
                         !world.isPest(*ally) && ally->partnerUntil > world.tick &&
                         !isBarred(world, ship, Move::Twin) && !isBarred(world, *ally, Move::Twin);
    return twinned ? ally : nullptr;
}

void mend(Tick& tick, Ship& ship, Energy mended) {
    const Energy most = ship.seat ? fullEnergy : tick.rules.hulls[ship.hull].energy;
    ship.energy = std::min(ship.energy + mended, most);
    if (!ship.seat) return;
    Seat& seat = tick.world.seats[*ship.seat];
    const Energy full = fullShield(seat.loadout, tick.rules);
    for (Energy& shield : seat.shields)
        shield = std::max(shield, std::min(shield + mended, full));
}

void gatherCharge(Tick& tick, Ship& ship, std::int64_t beatCount) {
    if (ship.charge == fullCharge) return;
    const bool spending = ship.does(Move::Boost) || ship.does(Move::Drift);
    Charge gained = spending ? Charge{} : tick.rules.hulls[ship.hull].wake.charging;
    if (ship.seat && !spending) gained += tick.world.seats[*ship.seat].loadout.extraCharging;
    if (ship.does(Move::Ride) || ship.does(Move::Twin)) gained += tick.rules.wake.riding;
    ship.charge = std::min(ship.charge + gained * beatCount, fullCharge);
    if (ship.seat && ship.charge == fullCharge && !spending)
        tick.report(EventKind::ChargeFull, ship);
}

/// A full charge is proof against it, so that a pest can always be burnt off.
void drinkCharge(World& world, const Seat& pest, const Rules& rules) {
    const Ship& ship = world.shipOf(pest);
    Ship* host = ship.flying() ? world.find(ship.riding) : nullptr;
    if (host == nullptr || !host->seat || host->charge == fullCharge ||
        world.seats[*host->seat].team == pest.team)
        return;
    host->charge = std::max(host->charge - rules.wake.riding / 2, Charge{});
}

/// Every ride is found before any twin, so that nobody gains by coming first.
void ride(Tick& tick, Ticks span, const auto& forEachRider) {
    forEachRider([&](Ship& ship) { findRide(tick, ship); });
    forEachRider([&](Ship& ship) {
        const Ship* twin = twinOf(tick.world, ship);
        tick.setMove(ship, Move::Twin, twin != nullptr, twin);
        if (twin != nullptr) mend(tick, ship, tick.rules.wake.twinMending * (span / beats(1)));
        gatherCharge(tick, ship, span / beats(1));
        if (ship.seat && ship.does(Move::Ride) && !tick.world.isPest(ship))
            tick.world.seats[*ship.seat].tally.riding += span;
    });
}

} // namespace

void rideWakes(Tick& tick) {
    ride(tick, beats(1), [&world = tick.world](const auto& stage) {
        for (const Seat& seat : world.seats)
            if (Ship& ship = world.shipOf(seat); ship.flying()) stage(ship);
    });
    for (const Seat& seat : tick.world.seats)
        if (seat.pest) drinkCharge(tick.world, seat, tick.rules);
}

void rideInTraffic(Tick& tick, Ticks span) {
    ride(tick, span, [&tick](const auto& stage) {
        tick.forEachRoused([&](Ship& ship) {
            if (hasTrafficWake(ship, tick.rules)) stage(ship);
        });
    });
}

const Ship* riderOf(const World& world, const Ship& ship) {
    for (const Ship& rider : world.ships) {
        if (rider.riding != ship.handle || !rider.flying()) continue;
        if (ship.seat ? isEnemy(world, *ship.seat, rider)
                      : rider.seat || rider.target == ship.handle)
            return &rider;
    }
    return nullptr;
}

} // namespace twinwake::flight
