#include "traffic/steering.hpp"
#include "traffic/traffic.hpp"
#include "twinwake/flight/senses.hpp"
#include "world/stances.hpp"

namespace twinwake::flight {
namespace {

constexpr Ratio firingCone = thirtySixths(32);
constexpr Ratio hittingCone = Ratio::of(978, 1000); // 12 degrees
constexpr Length breakOffDistance = Length::of(727);
constexpr Length hangingBack = Length::of(4'000);

void goAboutBusiness(Tick& tick, Ship& ship) {
    if (readyToSend(tick, ship, Sortie::Ferry)) decideToLaunch(tick, ship, Sortie::Ferry);
    if (isCover(ship.family)) return;
    const Ship* station = ship.is(Role::Docking) ? stationOf(tick.world) : nullptr;
    if (station != nullptr) return approachStation(ship, *station, tick.rules);
    if (const auto& planet = tick.world.conditions.planet)
        steer(ship, directionOf(*planet - ship.pose.position), tick.rules,
              {.turnsFromAstern = true});
}

/// Whether `ship` would attack `other`, or run from it.
bool isConcern(const Ship& ship, const Ship& other, const Rules& rules) {
    const Stance stance = stanceOf(ship, other, rules);
    if (stance != Stance::Hostile && stance != Stance::Afraid) return false;
    if (other.seat && stance == Stance::Hostile) return true;
    return (other.seat || other.mind.thinking) &&
           within(other.pose.position - ship.pose.position, rules.common.sightRange);
}

/// The nearest concern, though the present target counts as a third nearer than it is.
const Ship* chooseTarget(const Tick& tick, const Ship& ship) {
    const auto appeal = [&ship](const Ship& other) {
        const Length distance = length(other.pose.position - ship.pose.position);
        return std::pair{other.handle == ship.target ? distance * 2 / 3 : distance, other.identity};
    };
    const Ship* best = nullptr;
    for (const Ship& other : tick.world.ships) {
        if (!other.flying() || &other == &ship || !isConcern(ship, other, tick.rules)) continue;
        if (best == nullptr || appeal(other) < appeal(*best)) best = &other;
    }
    return best;
}

void considerEvasiveRoll(Ship& ship) {
    Random& random = ship.random;
    if (!random.chance({6})) return;
    const int count = random.between(104, 111) + 16 * random.below(2);
    ship.mind.roll = {static_cast<std::int8_t>(random.sign()),
                      count == 127 ? Spin::forEver : beats(count)};
}

std::optional<Sortie> considerLaunch(const Tick& tick, Ship& ship) {
    Random& random = ship.random;
    const Energy full = tick.rules.hulls[ship.hull].energy;
    if (readyToSend(tick, ship, Sortie::Escort)) return Sortie::Escort;
    considerEvasiveRoll(ship);
    if (ship.energy <= full / 8 && ship.is(Role::Lifeboat) && random.chance({26}))
        return Sortie::Lifeboat;
    if (ship.energy <= full / 2 && !tick.jammerRunning && random.chance({ship.mind.missiles, 32}))
        return Sortie::Missile;
    return std::nullopt;
}

/// True if the shot hit.
bool takeShot(Tick& tick, Ship& ship, const Ship& target, const Direction& bearing) {
    const Energy damage = tick.rules.hulls[ship.hull].gunDamage;
    const Length gunRange = tick.rules.common.gunRange;
    const Ratio aim = dot(bearing, ship.pose.orientation.nose);
    const Vector offset = target.pose.position - ship.pose.position;
    if (damage == Energy{} || aim < firingCone || tick.world.conditions.weaponsHeld ||
        !within(offset, gunRange))
        return false;

    const bool hits = aim >= hittingCone;
    tick.events.add({.kind = EventKind::InstantShotFired,
                     .subject = partyOf(ship),
                     .other = partyOf(target),
                     .place = hits ? target.pose.position
                                   : ship.pose.position + ship.pose.orientation.nose * gunRange});
    if (!hits) return false;
    tick.strike({.victim = target.handle,
                 .attacker = partyOf(ship),
                 .from = ship.pose.position,
                 .amount = damage,
                 .cause = Cause::Gunfire});
    changeSpeed(ship, Speed::of(-3, 2), tick.rules);
    return true;
}

/// From far off it always does, or a half-hearted enemy would hang about, too quick to be caught.
bool pressesOn(Ship& ship, const Vector& toTarget) {
    const Mind& mind = ship.mind;
    if (within(toTarget, breakOffDistance)) return false;
    return ship.random.chance({2 * mind.aggression + (mind.jammer ? 1 : 0), 128}) ||
           (mind.aggression > 0 && !within(toTarget, hangingBack));
}

void fight(Tick& tick, Ship& ship, const Ship& target) {
    Mind& mind = ship.mind;
    if (ship.is(Role::Pirate) && mind.aggression > 0 && tick.world.conditions.docking &&
        stationOf(tick.world) != nullptr)
        mind.aggression = 0;
    if (const auto sortie = considerLaunch(tick, ship)) return decideToLaunch(tick, ship, *sortie);

    const Vector offset = target.pose.position - ship.pose.position;
    const Direction bearing = directionOf(offset);
    if (takeShot(tick, ship, target, bearing)) return;
    const bool attacks =
        stanceOf(ship, target, tick.rules) == Stance::Hostile && pressesOn(ship, offset);
    steer(ship, attacks ? bearing : -bearing, tick.rules, {.turnsFromAstern = attacks});
}

} // namespace

void think(Tick& tick, Ship& ship) {
    ship.energy = std::min(ship.energy + Energy::of(1), tick.rules.hulls[ship.hull].energy);
    if (ship.is(Role::Drone) && ship.parent && tick.world.find(ship.parent) == nullptr) {
        ship.speed = ship.speed / 4;
        return goDead(ship);
    }
    if (giveWay(tick, ship)) return;
    if (ship.is(Role::Trader) && ship.random.chance({206})) return;
    if (ship.is(Role::BountyHunter) && tick.world.conditions.seatsWanted)
        ship.mind.roles.set(Role::Hostile);

    const Ship* target = chooseTarget(tick, ship);
    ship.target = target != nullptr ? target->handle : Handle{};
    if (target == nullptr)
        goAboutBusiness(tick, ship);
    else if (!isCover(ship.family))
        fight(tick, ship, *target);
    else if (readyToSend(tick, ship, Sortie::Escort))
        decideToLaunch(tick, ship, Sortie::Escort);
}

} // namespace twinwake::flight
