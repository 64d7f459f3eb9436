#include "seats/seats.hpp"
#include "twinwake/flight/senses.hpp"

namespace twinwake::flight {
namespace {

constexpr Length rammingReach = Length::of(80);
constexpr Energy rammingDamage = Energy::of(128);
/// Added to every bounce, per beat, so that even a graze parts the ships.
constexpr Length leastRebound = Length::of(12);

/// One seat's side of a meeting. The other party, if it is a seat too, works out its own side.
struct Contact {
    Tick& tick;
    Seat& seat;
    const Ship& ship;
    const Ship& other;

    [[nodiscard]] Direction away() const {
        return directionOf(ship.pose.position -
                           nearestPart(other, ship.pose.position, tick.rules).centre);
    }

    [[nodiscard]] Length closingSpeed() const {
        return std::max(dot(velocityOf(other) - velocityOf(ship), away()), Length{});
    }

    [[nodiscard]] Energy damageByClosingSpeed() const {
        const std::int64_t each = tick.rules.collision.perClosingSpeed.raw;
        return Energy::fromRaw(each * closingSpeed().raw / Length::rawPerUnit);
    }

    /// Whether the seat did more to close the gap than the other did.
    [[nodiscard]] bool seatClosed() const {
        return dot(velocityOf(ship) + velocityOf(other), away()) < Length{};
    }

    void bounce() const {
        // A ship keeps flying along its nose, so the knock must outdo its own approach. The part
        // along its roof slides it clear instead of back into the same collision.
        const Length approach = std::max(-dot(velocityOf(ship), away()), Length{});
        const Length rebound = approach + closingSpeed() / 2 + leastRebound;
        seat.recoil +=
            (away() * rebound + ship.pose.orientation.roof * leastRebound) / ticksPerBeat;
    }

    void hurtSeat(Energy amount) const {
        tick.strike({.victim = ship.handle,
                     .attacker = partyOf(other),
                     .from = other.pose.position,
                     .amount = amount,
                     .cause = Cause::Collision});
    }

    /// What runs into a seat has only itself to blame, and earns the seat nothing.
    void hurtOther(Energy amount) const {
        tick.strike({.victim = other.handle,
                     .attacker = seatClosed() ? partyOf(ship) : Party{},
                     .from = ship.pose.position,
                     .amount = amount,
                     .cause = Cause::Collision,
                     .fatal = tick.world.conditions.rammingDestroys});
    }
};

bool nearBody(const Vector& place, const Ship& other, const Rules& rules, Length reach) {
    const Vector offset = place - other.pose.position;
    return std::ranges::any_of(rules.hulls[other.hull].body, [&](const Capsule& part) {
        const Length near = part.radius + reach;
        if (!within(offset, std::max(part.top, -part.bottom) + near)) return false;
        const Direction& axis = other.pose.orientation.roof;
        return within(offset - axis * std::clamp(dot(offset, axis), part.bottom, part.top), near);
    });
}

/// `slack` is added to the usual reach.
bool inContact(const Ship& ship, const Ship& other, const Rules& rules, Length slack = {}) {
    const Vector& place = ship.pose.position;
    if (isSolid(other, rules)) return nearBody(place, other, rules, rammingReach + slack);
    return within(other.pose.position - place,
                  (other.seat ? rules.collision.reach : rammingReach) + slack);
}

/// A station is never rammed aside, even if it has no body.
bool isImmovable(const Ship& ship, const Rules& rules) {
    return ship.family == Family::Station || isSolid(ship, rules);
}

void meetSeat(const Contact& contact) {
    const auto& [tick, seat, ship, other] = contact;
    const CollisionRules& figures = tick.rules.collision;
    if (!canHarm(tick.world, *ship.seat, other, tick.rules)) return contact.bounce();
    if (!figures.bounce)
        return contact.hurtSeat(ship.speed > other.speed ? figures.toFaster : figures.toSlower);
    contact.bounce();
    contact.hurtSeat(contact.damageByClosingSpeed());
}

void ram(const Contact& contact) {
    const Energy damage = rammingDamage + Energy::of(contact.other.energy.whole() / 2);
    contact.hurtSeat(damage);
    contact.hurtOther(damage);
}

bool canScoop(const Contact& contact) {
    const auto& [tick, seat, ship, other] = contact;
    return seat.loadout.scoops && !other.seat && tick.rules.hulls[other.hull].scoopable &&
           seenFrom(ship.pose, other.pose.position).y < Length{};
}

void beginContact(const Contact& contact) {
    const auto& [tick, seat, ship, other] = contact;
    if (canScoop(contact)) {
        tick.scooped.add(other.handle);
        return tick.report(EventKind::Scooped, ship, &other);
    }
    tick.report(EventKind::Bumped, ship, &other);
    if (other.seat) return meetSeat(contact);
    if (!isImmovable(other, tick.rules)) return ram(contact);
    contact.bounce();
    contact.hurtSeat(contact.damageByClosingSpeed());
}

void touch(const Contact& contact) {
    const auto& [tick, seat, ship, other] = contact;
    if (std::ranges::find(seat.touching, other.handle) == seat.touching.end()) {
        if (seat.touching.add(other.handle)) beginContact(contact);
    } else if (isImmovable(other, tick.rules) &&
               contact.closingSpeed() * 2 > dot(seat.recoil, contact.away()) * ticksPerBeat) {
        contact.bounce(); // It stays solid, however long a ship leans on it.
    }
}

/// Other seats pass through it, so that it cannot be used as a ram.
bool isGhostly(const World& world, const Ship& ship) {
    return world.isPest(ship) || world.isSheltered(ship);
}

void checkMouth(Tick& tick, const Ship& ship, const Ship& station) {
    if (within(mouthOf(station, tick.rules).position - ship.pose.position,
               tick.rules.hulls[station.hull].mouth.reach))
        tick.report(EventKind::AtStation, ship, &station);
}

} // namespace

void findCollisions(Tick& tick, SeatIndex index) {
    Seat& seat = tick.world.seats[index];
    const Ship& ship = tick.world.shipOf(seat);
    // A contact ends a little further out than it began, so that skimming is not many contacts.
    seat.touching.removeIf([&](Handle handle) {
        const Ship* other = tick.world.find(handle);
        return other == nullptr || !inContact(ship, *other, tick.rules, rammingReach / 3);
    });

    const Length reach = std::max(tick.rules.collision.reach, rammingReach);
    const Length nearest = ship.pose.position.z - reach;
    const Length furthest = ship.pose.position.z + reach;
    for (const Ship& other : tick.world.ships) {
        // Nearly everything is ruled out by one axis.
        const Length depth = other.pose.position.z;
        if ((depth <= nearest || depth >= furthest) && !isCover(other.family)) continue;
        if (&other == &ship || !other.flying() || other.family == Family::Missile) continue;
        if (other.seat && (isGhostly(tick.world, ship) || isGhostly(tick.world, other))) continue;
        if (other.family == Family::Station && tick.world.conditions.docking)
            checkMouth(tick, ship, other);
        if (inContact(ship, other, tick.rules)) touch({tick, seat, ship, other});
    }
    checkBoundary(tick, ship);
}

} // namespace twinwake::flight
