#include "seats/seats.hpp"
#include "twinwake/flight/senses.hpp"

namespace twinwake::flight {
namespace {

/// How far a shot that never fades, and hits nothing, is shown to go.
constexpr Length longShot = Length::of(16'384);

Energy damageTo(const Ship& victim, const Weapon& weapon) {
    if (victim.seat) return weapon.seatDamage.value_or(weapon.damage);
    return victim.is(Role::Armoured) ? weapon.damage * weapon.throughArmour : weapon.damage;
}

/// Where the shot stops: at the nearest cover, or where it has faded away.
Length reachOf(const Tick& tick, const Pose& eye, const Weapon& weapon) {
    Length reach = weapon.range > Length{} ? weapon.range : Length{INT64_MAX};
    if (!tick.world.conditions.cover) return reach;
    for (const Ship& ship : tick.world.ships) {
        if (!ship.flying() || !isCover(ship.family)) continue;
        reach = std::min(reach, depthInSights(eye, ship, tick.rules).value_or(reach));
    }
    return reach;
}

/// Strikes everything along the shot.
void shoot(Tick& tick, SeatIndex index, Ref<Weapon> fired) {
    const Weapon& weapon = tick.rules.weapons[fired];
    const Party shooter = partyOf(tick.world.shipOf(index));
    const Pose eye = eyeOf(tick.world, index);
    const Length reach = reachOf(tick, eye, weapon);

    Party nearest;
    Length end = std::min(reach, longShot);
    for (const Ship& ship : tick.world.ships) {
        if (!ship.flying()) continue;
        const auto depth = depthInSights(eye, ship, tick.rules, weapon.spread);
        if (!depth || *depth > reach || !canHarm(tick.world, index, ship, tick.rules)) continue;
        tick.strike({.victim = ship.handle,
                     .attacker = shooter,
                     .from = eye.position,
                     .amount = damageTo(ship, weapon) * strengthAt(weapon, *depth),
                     .cause = Cause::Laser,
                     .weapon = fired});
        if (!nearest.ship || *depth < end) {
            nearest = partyOf(ship);
            end = *depth;
        }
    }

    Tally& tally = tick.world.seats[index].tally;
    ++tally.shots;
    if (nearest.ship) ++tally.shotsOnTarget;
    tick.events.add({.kind = EventKind::LaserFired,
                     .subject = shooter,
                     .other = nearest,
                     .place = eye.position + eye.orientation.nose * end,
                     .style = weapon.style});
}

} // namespace

void fireWeapon(Tick& tick, SeatIndex index) {
    Seat& seat = tick.world.seats[index];
    const std::optional<Ref<Weapon>> mounted = seat.weapon();
    if (!seat.controls.buttons.has(Button::Fire) || !mounted || tick.world.conditions.weaponsHeld)
        return;
    if (seat.weaponWait > Ticks{} || seat.heat >= tick.rules.common.cutOut) return;

    const Weapon& weapon = tick.rules.weapons[*mounted];
    seat.weaponWait = weapon.interval;
    seat.heat = std::min(seat.heat + weapon.heat, fullHeat);
    spend(tick.world.shipOf(seat), weapon.cost);
    shoot(tick, index, *mounted);
}

} // namespace twinwake::flight
