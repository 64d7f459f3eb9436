#include "seats/seats.hpp"
#include "twinwake/flight/senses.hpp"
#include "twinwake/flight/wakes.hpp"
#include "wakes/trails.hpp"
#include "world/births.hpp"
#include "world/stances.hpp"

namespace twinwake::flight {
namespace {

constexpr Vector missileRail = vectorOf(0, -28, 14);

void refuse(Tick& tick, const Ship& ship, Refusal refusal) {
    tick.events.add({.kind = EventKind::Refused, .subject = partyOf(ship), .refusal = refusal});
}

void chooseView(Seat& seat, Buttons pressed) {
    if (pressed.has(Button::NextView))
        seat.view = every<View>[(static_cast<std::size_t>(seat.view) + 1) % countOf<View>];
    if (pressed.has(Button::FrontView)) seat.view = View::Front;
    if (pressed.has(Button::RearView)) seat.view = View::Rear;
    if (pressed.has(Button::LeftView)) seat.view = View::Left;
    if (pressed.has(Button::RightView)) seat.view = View::Right;
}

void arm(Tick& tick, Seat& seat) {
    const Ship& ship = tick.world.shipOf(seat);
    if (seat.loadout.missiles == 0) return refuse(tick, ship, Refusal::NoMissiles);
    seat.launcher = Launcher::Armed;
    tick.report(EventKind::MissileArmed, ship);
}

void makeSafe(Seat& seat) {
    seat.launcher = Launcher::Safe;
    seat.lock = {};
}

void launchMissile(Tick& tick, SeatIndex index) {
    Seat& seat = tick.world.seats[index];
    Ship& ship = tick.world.shipOf(seat);
    if (const auto refusal = whyNotLaunch(tick.world, index)) return refuse(tick, ship, *refusal);

    const Arrival arrival{.hull = tick.rules.missile.hull,
                          .pose = {placedBy(ship.pose, missileRail), ship.pose.orientation},
                          .speed = ship.speed * 3,
                          .thinking = true};
    Ship* missile = addChild(tick.world, tick.rules, ship, arrival);
    if (missile == nullptr) return refuse(tick, ship, Refusal::Jammed);

    Ship& target = *tick.world.find(seat.lock);
    missile->target = target.handle;
    seat.missile = missile->handle;
    --seat.loadout.missiles;
    ++seat.tally.missilesFired;
    seat.shelteredUntil = {};
    makeSafe(seat);
    provoke(tick.world, tick.rules, target, partyOf(ship));
    tick.report(EventKind::MissileLaunched, ship, &target);
}

void workLauncher(Tick& tick, SeatIndex index, Buttons pressed) {
    Seat& seat = tick.world.seats[index];
    if (seat.launcher == Launcher::Safe) {
        if (pressed.has(Button::ArmMissile) || pressed.has(Button::FireMissile)) arm(tick, seat);
    } else if (pressed.has(Button::DisarmMissile)) {
        makeSafe(seat);
        tick.report(EventKind::MissileDisarmed, tick.world.shipOf(seat));
    } else if (pressed.has(Button::FireMissile)) {
        launchMissile(tick, index);
    }
}

void startJammer(Tick& tick, SeatIndex index) {
    const Ship& ship = tick.world.shipOf(index);
    if (const auto refusal = whyNotJammer(tick.world, index, tick.rules))
        return refuse(tick, ship, *refusal);
    tick.world.seats[index].jammerLeft = tick.rules.missile.jammerBurst;
    tick.report(EventKind::JammerStarted, ship);
}

/// Whether the jammer's key is a burn, as it is wherever there are wakes and nothing to jam.
bool meansBurn(const Tick& tick, SeatIndex index) {
    return tick.rules.wake.enabled && (incomingMissile(tick.world, index) == nullptr ||
                                       whyNotJammer(tick.world, index, tick.rules));
}

void askToBurn(Tick& tick, SeatIndex index) {
    Ship& ship = tick.world.shipOf(index);
    if (canBurn(tick.world, index, tick.rules))
        beginBurn(tick, ship);
    else if (tick.rules.wake.enabled && ship.charge < fullCharge)
        refuse(tick, ship, Refusal::NoCharge);
}

/// Small moths and missiles both steer by light, and cannot bear so much of it.
bool isBlinded(const Ship& ship) {
    return ship.flying() && !ship.seat && !ship.is(Role::Armoured) &&
           (ship.family == Family::Swarm || ship.family == Family::Missile);
}

void lightFlare(Tick& tick, Seat& seat) {
    const Ship& ship = tick.world.shipOf(seat);
    if (!seat.loadout.flare) return refuse(tick, ship, Refusal::NoFlare);
    seat.loadout.flare = false;
    tick.report(EventKind::FlareLit, ship);
    for (const Ship& victim : tick.world.ships)
        if (isBlinded(victim) &&
            within(victim.pose.position - ship.pose.position, tick.rules.common.sightRange))
            tick.strike({.victim = victim.handle,
                         .attacker = partyOf(ship),
                         .from = ship.pose.position,
                         .cause = Cause::Flare,
                         .fatal = true});
}

} // namespace

void pressButtons(Tick& tick, SeatIndex index, Buttons pressed) {
    Seat& seat = tick.world.seats[index];
    chooseView(seat, pressed);
    if (tick.world.conditions.weaponsHeld) return;
    workLauncher(tick, index, pressed);
    if (pressed.has(Button::Burn) || (pressed.has(Button::Jammer) && meansBurn(tick, index)))
        askToBurn(tick, index);
    else if (pressed.has(Button::Jammer))
        startJammer(tick, index);
    if (pressed.has(Button::Flare)) lightFlare(tick, seat);
}

void seekLock(Tick& tick, SeatIndex index) {
    Seat& seat = tick.world.seats[index];
    const Ship& ship = tick.world.shipOf(seat);
    if (seat.launcher == Launcher::Locked && tick.world.find(seat.lock) == nullptr) {
        makeSafe(seat);
        tick.report(EventKind::TargetLost, ship);
    }
    if (seat.launcher != Launcher::Armed) return;

    const Ship* target = inSights(tick.world, index, tick.rules);
    if (target == nullptr) return;
    const Length range = tick.rules.missile.lockRange;
    if (range > Length{} && !within(target->pose.position - ship.pose.position, range)) return;
    seat.launcher = Launcher::Locked;
    seat.lock = target->handle;
    tick.report(EventKind::MissileLocked, ship, target);
}

} // namespace twinwake::flight
