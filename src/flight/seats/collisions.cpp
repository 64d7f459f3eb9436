#include "seats/seats.hpp"
#include "twinwake/flight/senses.hpp"

namespace twinwake::flight {
namespace {

constexpr Length rammingReach = sphereLike(64);
constexpr Length dockingReach = sphereLike(128);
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
        return directionOf(ship.pose.position - other.pose.position);
    }

    [[nodiscard]] Length closingSpeed() const {
        return std::max(dot(velocityOf(other) - velocityOf(ship), away()), Length{});
    }

    [[nodiscard]] Energy damageByClosingSpeed() const {
        const std::int64_t each = tick.rules.collision.perClosingSpeed.raw;
        return Energy::fromRaw(each * closingSpeed().raw / Length::rawPerUnit);
    }

    void bounce() const {
        // A ship keeps flying along its nose, so the knock must outdo its own approach. The part
        // along its roof slides it clear instead of back into the same collision.
        const Length approach = std::max(-dot(velocityOf(ship), away()), Length{});
        const Length rebound = approach + closingSpeed() / 2 + leastRebound;
        seat.recoil +=
            (away() * rebound + ship.pose.orientation.roof * leastRebound) / ticksPerBeat;
    }

    void hurt(const Ship& victim, const Ship& by, Energy amount, bool fatal = false) const {
        tick.strike({.victim = victim.handle,
                     .attacker = partyOf(by),
                     .from = by.pose.position,
                     .amount = amount,
                     .cause = Cause::Collision,
                     .fatal = fatal});
    }
};

Length reachTo(const Tick& tick, const Ship& other) {
    if (other.seat) return tick.rules.collision.reach;
    if (other.family != Family::Station) return rammingReach;
    if (tick.world.conditions.docking) return dockingReach;
    return tick.rules.hulls[other.hull].targetRadius + rammingReach;
}

void meetSeat(const Contact& contact) {
    const auto& [tick, seat, ship, other] = contact;
    const CollisionRules& figures = tick.rules.collision;
    if (!canHarm(tick.world, *ship.seat, other, tick.rules)) return contact.bounce();
    if (!figures.bounce)
        return contact.hurt(ship, other,
                            ship.speed > other.speed ? figures.toFaster : figures.toSlower);
    contact.bounce();
    contact.hurt(ship, other, contact.damageByClosingSpeed());
}

void ram(const Contact& contact) {
    const auto& [tick, seat, ship, other] = contact;
    const Energy damage = rammingDamage + Energy::of(other.energy.whole() / 2);
    contact.hurt(ship, other, damage);
    contact.hurt(other, ship, damage, tick.world.conditions.rammingDestroys);
}

bool canScoop(const Contact& contact) {
    const auto& [tick, seat, ship, other] = contact;
    const bool small = other.family == Family::Cargo || other.hull == ShipType::Splinter ||
                       other.hull == ShipType::Thargon;
    return seat.loadout.scoops && small && seenFrom(ship.pose, other.pose.position).y < Length{};
}

void beginContact(const Contact& contact) {
    const auto& [tick, seat, ship, other] = contact;
    if (canScoop(contact)) {
        tick.scooped.add(other.handle);
        return tick.report(EventKind::Scooped, ship, &other);
    }
    tick.report(EventKind::Bumped, ship, &other);
    if (other.seat) return meetSeat(contact);
    if (other.family != Family::Station) return ram(contact);
    contact.bounce();
    contact.hurt(ship, other, contact.damageByClosingSpeed());
}

void touch(const Contact& contact) {
    const auto& [tick, seat, ship, other] = contact;
    const bool station = other.family == Family::Station;
    if (station && tick.world.conditions.docking)
        return tick.report(EventKind::AtStation, ship, &other);

    if (std::ranges::find(seat.touching, other.handle) == seat.touching.end()) {
        if (seat.touching.add(other.handle)) beginContact(contact);
    } else if (station &&
               contact.closingSpeed() * 2 > dot(seat.recoil, contact.away()) * ticksPerBeat) {
        contact.bounce(); // A station is solid, however long a ship leans on it.
    }
}

void checkBoundary(Tick& tick, const Ship& ship) {
    const std::optional<Length>& radius = tick.world.conditions.boundary;
    if (!radius || tick.world.tick % beats(1) != Ticks{} || within(ship.pose.position, *radius))
        return;
    tick.strike({.victim = ship.handle,
                 .from = ship.pose.position * 2,
                 .amount = tick.rules.common.boundaryDrain,
                 .cause = Cause::Boundary});
}

} // namespace

void findCollisions(Tick& tick, SeatIndex index) {
    Seat& seat = tick.world.seats[index];
    const Ship& ship = tick.world.shipOf(seat);
    // A contact ends a little further out than it began, so that skimming is not many contacts.
    seat.touching.removeIf([&](Handle handle) {
        const Ship* other = tick.world.find(handle);
        return other == nullptr ||
               !within(other->pose.position - ship.pose.position, reachTo(tick, *other) * 5 / 4);
    });

    for (const Ship& other : tick.world.ships) {
        if (!within(other.pose.position - ship.pose.position, reachTo(tick, other))) continue;
        if (other.flying() && &other != &ship && other.hull != ShipType::Missile)
            touch({tick, seat, ship, other});
    }
    checkBoundary(tick, ship);
}

} // namespace twinwake::flight
