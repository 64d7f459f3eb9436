#include "twinwake/flight/senses.hpp"
#include "twinwake/flight/wakes.hpp"
#include "wakes/trails.hpp"

namespace twinwake::flight {
namespace {

/// Of top speed. Lying in a wake is not riding it.
constexpr Ratio ridesFrom = Ratio::of(1, 5);

void findRide(Tick& tick, Seat& seat, Ship& ship) {
    const World& world = tick.world;
    for (Ticks& left : seat.rode)
        left = std::max(left - beats(1), Ticks{});
    const bool able = ship.speed >= tick.rules.hulls[ship.hull].seat.topSpeed * ridesFrom;
    const Direction course = directionOf(velocityOf(ship));

    // Of several, the freshest. Identity settles a tie, not the order of the list.
    const Wake* ridden = nullptr;
    std::pair<Ticks, std::uint32_t> freshest;
    for (const Wake& wake : world.wakes) {
        if (!able || wake.owner == ship.handle || (wake.seat && wake.seat == ship.seat)) continue;
        const auto spot = nearestSpot(world, wake, ship.pose.position, wake.breadth);
        // Only a lane can be ridden both ways. Otherwise every head-on pass would charge both
        // ships.
        if (!spot || (!wake.isLane() && dot(spot->run, course) < Length{})) continue;
        if (wake.seat) seat.rode[*wake.seat] = tick.rules.wake.twinWindow;
        const std::pair rank{spot->age, wake.owner ? world.ships[wake.owner.slot].identity : 0};
        if (ridden != nullptr && rank >= freshest) continue;
        ridden = &wake;
        freshest = rank;
    }
    seat.riding = ridden != nullptr ? ridden->owner : Handle{};
    // One who is barred from riding gains nothing, but is in the wake for all to see.
    const bool rides = ridden != nullptr && !seat.loadout.barred.has(Move::Ride);
    tick.setMove(ship, Move::Ride, rides, world.find(seat.riding));
    if (rides) seat.tally.riding += beats(1);
}

const Ship* twinOf(const World& world, SeatIndex index) {
    const Seat& seat = world.seats[index];
    for (SeatIndex other = 0; other < world.seats.size(); ++other) {
        const Seat& ally = world.seats[other];
        if (ally.team == seat.team && seat.rode[other] > Ticks{} && ally.rode[index] > Ticks{} &&
            world.shipOf(ally).flying() &&
            !(seat.loadout.barred | ally.loadout.barred).has(Move::Twin))
            return &world.shipOf(ally);
    }
    return nullptr;
}

void mendTwin(Seat& seat, Ship& ship, const Rules& rules) {
    const Energy mended = rules.wake.twinMending;
    ship.energy = std::min(ship.energy + mended, fullEnergy);
    for (Energy& shield : seat.shields)
        shield = std::max(shield, std::min(shield + mended, fullShield(seat.loadout, rules)));
}

void gatherCharge(Tick& tick, Ship& ship) {
    if (ship.charge == fullCharge) return;
    const bool spending = ship.does(Move::Boost) || ship.does(Move::Drift);
    Charge gained = spending ? Charge{} : tick.rules.hulls[ship.hull].wake.charging;
    if (ship.does(Move::Ride) || ship.does(Move::Twin)) gained += tick.rules.wake.riding;
    ship.charge = std::min(ship.charge + gained, fullCharge);
    if (ship.charge == fullCharge && !spending) tick.report(EventKind::ChargeFull, ship);
}

} // namespace

void rideWakes(Tick& tick) {
    World& world = tick.world;
    for (Seat& seat : world.seats)
        if (Ship& ship = world.shipOf(seat); ship.flying()) findRide(tick, seat, ship);
    for (SeatIndex index = 0; index < world.seats.size(); ++index) {
        Ship& ship = world.shipOf(index);
        if (!ship.flying()) continue;
        const Ship* twin = twinOf(world, index);
        tick.setMove(ship, Move::Twin, twin != nullptr, twin);
        if (twin != nullptr) mendTwin(world.seats[index], ship, tick.rules);
        gatherCharge(tick, ship);
    }
}

const Ship* riderOf(const World& world, const Ship& ship) {
    for (const Seat& seat : world.seats) {
        const Ship& rider = world.shipOf(seat);
        if (seat.riding == ship.handle && rider.flying() &&
            (!ship.seat || isEnemy(world, *ship.seat, rider)))
            return &rider;
    }
    return nullptr;
}

} // namespace twinwake::flight
