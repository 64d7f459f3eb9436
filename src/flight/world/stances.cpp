#include "world/stances.hpp"

#include "twinwake/flight/senses.hpp"

namespace twinwake::flight {
namespace {

Stance stanceBetween(std::optional<Ref<Faction>> own, std::optional<Ref<Faction>> other,
                     const Rules& rules) {
    if (!own || !other) return Stance::Neutral;
    const Stance stance = rules.factions[*own].attitudes[*other];
    return own == other && stance == Stance::Neutral ? Stance::Friendly : stance;
}

void closeHarbour(World& world) {
    if (const Ship* station = stationOf(world))
        world.find(station->handle)->mind.roles.set(Role::Hostile);
}

/// Of two seats it is the nearer that does, or else their order would settle a tick's provocations.
bool drawsAttention(const World& world, const Ship& victim, const Party& attacker) {
    const Ship* present = world.find(victim.target);
    const Ship* newcomer = world.find(attacker.ship);
    if (!attacker.seat || newcomer == nullptr || present == nullptr || !present->seat) return true;
    const auto rank = [&victim](const Ship& ship) {
        return std::pair{length(ship.pose.position - victim.pose.position), ship.identity};
    };
    return rank(*newcomer) < rank(*present);
}

} // namespace

Stance stanceToSeats(const Ship& ship, const Rules& rules) {
    return ship.mind.faction ? rules.factions[*ship.mind.faction].toSeats : Stance::Neutral;
}

Stance stanceOf(const Ship& ship, const Ship& other, const Rules& rules) {
    if (other.seat) {
        if (ship.is(Role::Hostile)) return Stance::Hostile;
        return stanceToSeats(ship, rules) == Stance::Afraid ? Stance::Afraid : Stance::Neutral;
    }
    if (!isCraft(other.family)) return Stance::Neutral;
    const Stance stance = stanceBetween(ship.mind.faction, other.mind.faction, rules);
    if (stance != Stance::Neutral) return stance;
    const bool defending = other.is(Role::Hostile) && !ship.is(Role::Hostile) &&
                           stanceToSeats(ship, rules) == Stance::Friendly;
    return defending || other.handle == ship.mind.grudge ? Stance::Hostile : Stance::Neutral;
}

bool areAllies(const World& world, const Ship& one, const Ship& other, const Rules& rules) {
    if (one.seat && other.seat) return world.seats[*one.seat].team == world.seats[*other.seat].team;
    if (!one.seat && !other.seat) return stanceOf(one, other, rules) == Stance::Friendly;
    const Ship& traffic = one.seat ? other : one;
    return !traffic.is(Role::Hostile) && stanceToSeats(traffic, rules) == Stance::Friendly;
}

void provoke(World& world, const Rules& rules, Ship& victim, const Party& attacker) {
    if (victim.seat || victim.family == Family::Missile) return;
    Mind& mind = victim.mind;
    const Stance stance = attacker.seat ? stanceToSeats(victim, rules)
                                        : stanceBetween(mind.faction, attacker.faction, rules);
    if (stance == Stance::Friendly) return;
    const bool isStation = victim.family == Family::Station;
    if (attacker.seat && (isStation || victim.is(Role::Innocent))) closeHarbour(world);

    const bool inert = !mind.thinking && mind.aggression == 0 && !mind.jammer;
    if (inert || isStation) return;
    mind.thinking = true;
    if (drawsAttention(world, victim, attacker)) victim.target = attacker.ship;
    if (!attacker.seat)
        mind.grudge = attacker.ship;
    else if (victim.family != Family::Shuttle && victim.family != Family::Cargo)
        mind.roles.set(Role::Hostile);
    if (victim.family == Family::Rock) return;
    victim.speed = std::min(victim.speed + Speed::of(3), rules.hulls[victim.hull].topSpeed);
    mind.pitch = {-1, beats(4)};
}

} // namespace twinwake::flight
