#include "seats/seats.hpp"
#include "shots/shots.hpp"
#include "twinwake/flight/gunnery.hpp"
#include "twinwake/flight/senses.hpp"

namespace twinwake::flight {
namespace {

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

/// Strikes everything along the shot, and says whether there was anything.
bool strikeAlong(Tick& tick, SeatIndex index, Ref<Weapon> fired, const Pose& eye, Ratio strength) {
    const Weapon& weapon = tick.rules.weapons[fired];
    const Party shooter = partyOf(tick.world.shipOf(index));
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
                     .amount = damageTo(ship, weapon) * strengthAt(weapon, *depth) * strength,
                     .cause = Cause::Gunfire,
                     .weapon = fired});
        if (!nearest.ship || *depth < end) {
            nearest = partyOf(ship);
            end = *depth;
        }
    }

    tick.events.add({.kind = EventKind::InstantShotFired,
                     .subject = shooter,
                     .other = nearest,
                     .place = eye.position + eye.orientation.nose * end,
                     .style = weapon.style});
    return static_cast<bool>(nearest.ship);
}

void shoot(Tick& tick, SeatIndex index, Ref<Weapon> fired) {
    Seat& seat = tick.world.seats[index];
    const Weapon& weapon = tick.rules.weapons[fired];
    Ratio strength = seat.view == View::Front ? unity : tick.rules.common.sideMounts;
    if (weapon.buildUp > Ticks{})
        strength = strength * mix(unity / 4, unity, share(seat.heldOn, weapon.buildUp));
    Pose eye = eyeOf(tick.world, index);
    if (const Direction line = lineOfFire(tick.world, index, tick.rules);
        line != eye.orientation.nose)
        eye.orientation = facing(line, eye.orientation.roof);

    if (!seat.pest) ++seat.tally.shots;
    if (weapon.flies()) return letFly(tick, index, fired, eye, strength);
    const bool struck = strikeAlong(tick, index, fired, eye, strength);
    if (struck && !seat.pest) ++seat.tally.shotsOnTarget;
    // A slip costs twice what the same time on target gained.
    seat.heldOn = std::clamp(seat.heldOn + weapon.interval * (struck ? 1 : -2), {}, weapon.buildUp);
}

/// True once the trigger has been held for long enough.
bool windUp(Tick& tick, Seat& seat, const Weapon& weapon) {
    if (seat.wound >= weapon.windUp) return true;
    if (seat.wound == Ticks{}) {
        const Ship& ship = tick.world.shipOf(seat);
        tick.events.add({.kind = EventKind::WindingUp,
                         .subject = partyOf(ship),
                         .place = ship.pose.position,
                         .style = weapon.style});
    }
    seat.wound += oneTick;
    return false;
}

} // namespace

void fireWeapon(Tick& tick, SeatIndex index) {
    Seat& seat = tick.world.seats[index];
    const std::optional<Ref<Weapon>> mounted = seat.weapon();
    if (!seat.controls.buttons.has(Button::Fire) || !mounted || tick.world.conditions.weaponsHeld) {
        seat.wound = {};
        countDown(seat.heldOn);
        return;
    }
    const Weapon& weapon = tick.rules.weapons[*mounted];
    seat.shelteredUntil = {};
    if (weapon.mines.damage > Energy{} && seat.mineWait == Ticks{}) {
        seat.mineWait = weapon.mines.interval;
        layMine(tick, index, *mounted);
    }
    if (seat.weaponWait > Ticks{} || seat.heat >= tick.rules.common.cutOut) return;
    if (!windUp(tick, seat, weapon)) return;

    seat.wound = {};
    seat.weaponWait = weapon.interval;
    seat.heat = std::min(seat.heat + weapon.heat, fullHeat);
    spend(tick.world.shipOf(seat), weapon.cost);
    shoot(tick, index, *mounted);
}

} // namespace twinwake::flight
