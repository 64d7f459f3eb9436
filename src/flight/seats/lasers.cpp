#include "seats/seats.hpp"
#include "twinwake/flight/senses.hpp"

namespace twinwake::flight {
namespace {

/// How far a beam that never fades, and hits nothing, is shown to go.
constexpr Length longShot = Length::of(16'384);

Energy damageTo(const Ship& victim, Laser laser, const Weapon& figures) {
    if (victim.seat) return figures.seatDamage;
    if (!victim.is(Role::Armoured)) return figures.damage;
    return laser == Laser::Military ? Energy::of(figures.damage.whole() / 4) : Energy{};
}

/// Where the beam stops: at the nearest cover, or where it has faded away.
Length reachOf(const Tick& tick, const Pose& eye, const Weapon& figures) {
    Length reach = figures.range > Length{} ? figures.range : Length{INT64_MAX};
    if (!tick.world.conditions.cover) return reach;
    for (const Ship& ship : tick.world.ships) {
        if (!ship.flying() || (ship.family != Family::Rock && ship.family != Family::Station))
            continue;
        reach = std::min(reach, depthInSights(eye, ship, tick.rules).value_or(reach));
    }
    return reach;
}

/// Strikes everything along the beam.
void shoot(Tick& tick, SeatIndex index, Laser laser) {
    const Weapon& figures = tick.rules.weapons[laser];
    const Party shooter = partyOf(tick.world.shipOf(index));
    const Pose eye = eyeOf(tick.world, index);
    const Length reach = reachOf(tick, eye, figures);

    Party nearest;
    Length end = std::min(reach, longShot);
    for (const Ship& ship : tick.world.ships) {
        if (!ship.flying()) continue;
        const auto depth = depthInSights(eye, ship, tick.rules);
        if (!depth || *depth > reach || !canHarm(tick.world, index, ship, tick.rules)) continue;
        tick.strike({.victim = ship.handle,
                     .attacker = shooter,
                     .from = eye.position,
                     .amount = damageTo(ship, laser, figures) * strengthAt(figures, *depth),
                     .cause = Cause::Laser,
                     .laser = laser});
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
                     .laser = laser});
}

} // namespace

void fireLaser(Tick& tick, SeatIndex index) {
    Seat& seat = tick.world.seats[index];
    const std::optional<Laser> laser = seat.laser();
    if (!seat.controls.buttons.has(Button::Fire) || !laser || tick.world.conditions.weaponsHeld)
        return;
    if (seat.weaponWait > Ticks{} || seat.heat >= tick.rules.common.cutOut) return;

    const Weapon& figures = tick.rules.weapons[*laser];
    seat.weaponWait = figures.interval;
    seat.heat = std::min(seat.heat + figures.heat, fullHeat);
    spend(tick.world.shipOf(seat), figures.cost);
    shoot(tick, index, *laser);
}

} // namespace twinwake::flight
