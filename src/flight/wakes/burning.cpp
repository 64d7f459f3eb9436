#include "shots/shots.hpp"
#include "twinwake/flight/senses.hpp"
#include "twinwake/flight/wakes.hpp"
#include "wakes/trails.hpp"
#include "world/stances.hpp"

namespace twinwake::flight {
namespace {

/// What homes on a ship cuts its corners, so the fire reaches further for it.
constexpr int breadthsForFollowers = 4;

bool fireHurts(const World& world, const Ship& owner, const Ship& other, const Rules& rules) {
    if (other.family == Family::Missile) return other.parent != owner.handle;
    if (!isCraft(other.family) || &other == &owner) return false;
    return owner.seat ? canHarm(world, *owner.seat, other, rules)
                      : stanceOf(owner, other, rules) == Stance::Hostile;
}

bool inFire(const Tick& tick, const Wake& wake, const Vector& place, bool following) {
    const Length reach = wake.breadth * (following ? breadthsForFollowers : 1);
    const auto spot = nearestSpot(tick.world, wake, place, reach);
    return spot && spot->age <= wake.alightTo(tick.world.tick, tick.rules.wake);
}

void scorch(Tick& tick, Wake& wake, const Ship& owner) {
    for (const Ship& ship : tick.world.ships) {
        const std::uint64_t bit = std::uint64_t{1} << ship.handle.slot;
        if (!ship.flying() || (wake.scorched & bit) != 0) continue;
        const bool lured =
            ship.family == Family::Swarm && !ship.seat && ship.riding == owner.handle;
        const bool following =
            lured || (ship.family == Family::Missile && ship.target == owner.handle);
        if (!fireHurts(tick.world, owner, ship, tick.rules) ||
            !inFire(tick, wake, ship.pose.position, following))
            continue;
        wake.scorched |= bit;
        tick.strike(
            {.victim = ship.handle,
             .attacker = partyOf(owner),
             .from = owner.pose.position,
             .amount = tick.rules.hulls[owner.hull].wake.burn +
                       (owner.seat ? tick.world.seats[*owner.seat].loadout.extraBurn : Energy{}),
             .cause = Cause::Burn});
    }
    const Ticks now = tick.world.tick;
    for (Shot& shot : tick.world.shots)
        if (shot.target == owner.handle && inFire(tick, wake, shot.position, true))
            burstShot(tick, shot);
    tick.world.shots.removeIf([now](const Shot& shot) { return shot.until <= now; });
}

void runFire(Tick& tick, Wake& wake) {
    const Ticks now = tick.world.tick;
    Ship* owner = tick.world.find(wake.owner);
    if (owner == nullptr) return wake.fireFrom.reset();
    if (wake.warning(now)) return;
    if (now - *wake.fireFrom < sweepInterval) tick.report(EventKind::BurnLit, *owner);
    scorch(tick, wake, *owner);
    if (wake.alightTo(now, tick.rules.wake) < wake.lasts) return;
    // It is all burnt away, and grows again from the ship.
    wake.fireFrom.reset();
    wake.count = std::min<std::uint8_t>(wake.count, 1);
    tick.setMove(*owner, Move::Burn, false);
}

} // namespace

bool canBurn(const World& world, SeatIndex seat, const Rules& rules) {
    const Ship& ship = world.shipOf(seat);
    return rules.wake.enabled && ship.charge >= fullCharge && !ship.does(Move::Burn) &&
           !world.conditions.weaponsHeld && !world.seats[seat].loadout.barred.has(Move::Burn);
}

void beginBurn(Tick& tick, Ship& ship) {
    Wake* wake = claimWake(tick.world, ship, tick.rules);
    if (wake == nullptr || wake->fireFrom) return;
    ship.charge = {};
    wake->fireFrom = tick.world.tick + tick.rules.wake.warning;
    wake->scorched = 0;
    if (ship.seat) {
        Seat& seat = tick.world.seats[*ship.seat];
        seat.shelteredUntil = {};
        if (!seat.pest) ++seat.tally.burns;
    }
    tick.setMove(ship, Move::Burn, true, riderOf(tick.world, ship));
}

void runFires(Tick& tick) {
    for (Wake& wake : tick.world.wakes)
        if (wake.fireFrom) runFire(tick, wake);
}

const Wake* burnThreatening(const World& world, SeatIndex seat, const Rules& rules, Length margin) {
    const Ship& ship = world.shipOf(seat);
    const Wake* first = nullptr;
    const auto rank = [&](const Wake& wake) {
        return std::pair{wake.fireFrom, world.ships[wake.owner.slot].identity};
    };
    for (const Wake& wake : world.wakes) {
        const Ship* owner = wake.fireFrom ? world.find(wake.owner) : nullptr;
        if (owner != nullptr && fireHurts(world, *owner, ship, rules) &&
            nearestSpot(world, wake, ship.pose.position, wake.breadth + margin) &&
            (first == nullptr || rank(wake) < rank(*first)))
            first = &wake;
    }
    return first;
}

} // namespace twinwake::flight
