#include "twinwake/flight/damage.hpp"

#include "twinwake/math/saturating.hpp"
#include "world/births.hpp"
#include "world/stances.hpp"

namespace twinwake::flight {
namespace {

constexpr int frailtyOfPests = 8;

Shield shieldFacing(const Ship& ship, const Vector& place) {
    return seenFrom(ship.pose, place).z >= Length{} ? Shield::Front : Shield::Aft;
}

/// What a ship fired before its seat became a pest is not a pest's doing.
bool isByPest(const World& world, const Blow& blow) {
    if (!blow.attacker.seat) return false;
    const Seat& attacker = world.seats[*blow.attacker.seat];
    return attacker.pest && attacker.ship == blow.attacker.ship;
}

Energy handicapped(Energy amount, const Seat& dealer, const Seat& victim) {
    constexpr std::int64_t hardest = INT32_MAX / (2 * frailtyOfPests);
    if (dealer.strength == victim.strength) return amount;
    return Energy::fromRaw(
        std::min(std::int64_t{amount.raw} * dealer.strength / victim.strength, hardest));
}

/// A blow as the game's conditions, handicaps and any pest that is party to it, make it.
Blow weighed(const World& world, Blow blow, const Ship& victim) {
    if (!victim.seat) return blow;
    const Seat& seat = world.seats[*victim.seat];
    if (blow.attacker.seat && blow.cause != Cause::Collision)
        blow.amount = handicapped(blow.amount * world.conditions.harmPercent / 100,
                                  world.seats[*blow.attacker.seat], seat);
    if (seat.pest)
        blow.amount = blow.amount * frailtyOfPests;
    else if (isByPest(world, blow))
        blow.amount = std::min(blow.amount, seat.shields[shieldFacing(victim, blow.from)]);
    return blow;
}

/// Takes a blow on the shield that faces it, and the rest from the energy banks.
void absorb(Seat& seat, Ship& ship, Event& hit, Ratio throughShields) {
    hit.shield = shieldFacing(ship, hit.place);
    const Energy stopped =
        std::min(hit.amount - hit.amount * throughShields, seat.shields[hit.shield]);
    seat.shields[hit.shield] -= stopped;
    ship.energy -= hit.amount - stopped;
    hit.reachedHull = hit.amount > stopped;
    if (!seat.pest) addUpTo(seat.tally.damageTaken, hit.amount.whole());
}

void slow(Ship& ship, Speed drag) {
    ship.speed = std::max(ship.speed - drag, std::min(ship.speed, slowestSeatSpeed));
}

void credit(World& world, const Blow& blow, const Ship& victim) {
    Seat& attacker = world.seats[*blow.attacker.seat];
    if (!isFire(blow.cause) && blow.cause != Cause::Missile) return;
    if (victim.seat && world.seats[*victim.seat].team == attacker.team) return;
    if (victim.family == Family::Missile || world.isPest(victim) || isByPest(world, blow)) return;
    addUpTo(attacker.tally.damageDealt, blow.amount.whole());
    if (victim.seat) ++attacker.tally.hits;
    if (victim.seat) addUpTo(attacker.tally.harmToSeats.raw, blow.amount.raw);
    if (blow.cause == Cause::Burn) ++attacker.tally.burnHits;
    if (blow.cause == Cause::Missile) ++attacker.tally.missileHits;
}

void destroy(World& world, const Rules& rules, Ship& ship, const Blow& blow, Events& events) {
    ship.life = Life::Exploding;
    ship.since = world.tick;
    ship.energy = {};
    ship.moves = {};
    ship.fate = blow.cause;
    ship.killer = blow.attacker.seat;
    ship.mind.pitch = {};
    if (ship.seat) world.seats[*ship.seat].jammerLeft = {};
    if (ship.killer && blow.cause != Cause::Collision && ship.family != Family::Missile &&
        !world.isPest(ship) && !isByPest(world, blow))
        ++world.seats[*ship.killer].tally.kills;
    events.add({.kind = EventKind::Destroyed,
                .subject = partyOf(ship),
                .other = blow.attacker,
                .place = ship.pose.position,
                .cause = blow.cause});
    if (isFire(blow.cause) && world.conditions.salvage && !ship.seat)
        dropSalvage(world, rules, ship, blow.weapon && rules.weapons[*blow.weapon].splits);
}

} // namespace

void land(World& world, const Rules& rules, const Blow& struck, Events& events) {
    Ship* victim = world.find(struck.victim);
    if (victim == nullptr) return;
    const bool safe = (victim->seat && world.conditions.harmless) || world.isSheltered(*victim);
    if (safe && !struck.fatal) return;
    const Blow blow = weighed(world, struck, *victim);
    const bool station = victim->family == Family::Station;
    if (isFire(blow.cause)) provoke(world, rules, *victim, blow.attacker);
    if (blow.attacker.seat && !station) credit(world, blow, *victim);

    Event hit{.kind = EventKind::Hit,
              .subject = partyOf(*victim),
              .other = blow.attacker,
              .place = blow.from,
              .amount = station ? Energy{} : blow.amount,
              .cause = blow.cause};
    const Weapon* weapon = blow.weapon ? &rules.weapons[*blow.weapon] : nullptr;
    if (weapon != nullptr) {
        hit.style = weapon->style;
        slow(*victim, weapon->drag);
    }
    if (victim->seat) {
        absorb(world.seats[*victim->seat], *victim, hit,
               weapon != nullptr && !isByPest(world, blow) ? weapon->throughShields : Ratio{});
    } else {
        victim->energy -= hit.amount;
        hit.reachedHull = hit.amount > Energy{};
    }
    if (blow.attacker.ship || !blow.fatal) events.add(hit);

    // A seat dies on reaching zero; anything else, on passing it.
    const bool spent = victim->seat ? victim->energy <= Energy{} : victim->energy < Energy{};
    const bool fragile = victim->family == Family::Missile;
    if (!station && (blow.fatal || spent || fragile)) destroy(world, rules, *victim, blow, events);
}

} // namespace twinwake::flight
