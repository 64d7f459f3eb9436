#include "seats/seats.hpp"
#include "shots/shots.hpp"
#include "traffic/traffic.hpp"
#include "twinwake/flight/arrivals.hpp"
#include "wakes/trails.hpp"

#include <tuple>

namespace twinwake::flight {
namespace {

constexpr Ticks tidyInterval{16};
static_assert(thinkInterval % tidyInterval == Ticks{} && wakeInterval % tidyInterval == Ticks{});

template <class Stage>
void forEachFlyingSeat(Tick& tick, Stage stage) {
    for (SeatIndex index = 0; index < tick.world.seats.size(); ++index)
        if (tick.world.shipOf(index).flying()) stage(index);
}

void takeControls(Tick& tick, const SeatControls& controls) {
    World& world = tick.world;
    countDown(world.jammerLeft);
    forEachFlyingSeat(tick, [&](SeatIndex index) {
        Seat& seat = world.seats[index];
        const Controls before = std::exchange(seat.controls, controls[index]);
        const Buttons pressed = seat.controls.buttons.without(before.buttons);
        if (pressed.any()) pressButtons(tick, index, pressed);
        if (tick.rules.wake.enabled) makeMoves(tick, index, before);
        if (seat.jammerLeft > Ticks{}) world.jammerLeft = std::max(world.jammerLeft, oneTick);
    });
    tick.jammerRunning = world.jammerLeft > Ticks{};
}

void burnOut(Tick& tick, Ship& wreck) {
    coast(tick.rules, wreck);
    if (tick.world.tick - wreck.since < explosionLength) return;
    tick.events.add({.kind = EventKind::ExplosionEnded,
                     .subject = partyOf(wreck),
                     .other = {.seat = wreck.killer},
                     .place = wreck.pose.position,
                     .cause = wreck.fate});
    remove(wreck);
}

void moveEverything(Tick& tick) {
    for (Ship& ship : tick.world.ships) {
        if (!ship.flying()) {
            if (ship.life == Life::Exploding) burnOut(tick, ship);
            continue;
        }
        if (ship.seat)
            fly(tick, tick.world.seats[*ship.seat], ship);
        else
            coast(tick.rules, ship);
        if (ship.family == Family::Missile) tick.rouse(ship);
        if (!tick.due(ship, tidyInterval)) continue;
        if (ship.mind.thinking && tick.due(ship, thinkInterval)) tick.rouse(ship);
        tidy(ship.pose.orientation);
        if (tick.rules.wake.enabled && tick.due(ship, wakeInterval)) layWake(tick, ship);
    }
    moveShots(tick.world);
}

void findHits(Tick& tick) {
    if (tick.onceIn(sweepInterval)) {
        sweepShots(tick);
        runFires(tick);
    }
    if (tick.rules.wake.enabled && tick.onceIn(beats(1))) {
        fadeWakes(tick.world);
        rideWakes(tick);
        fendOff(tick);
    }
    forEachFlyingSeat(tick, [&](SeatIndex index) {
        fireWeapon(tick, index);
        if (!tick.world.conditions.harmless) findCollisions(tick, index);
    });
    if (tick.roused != 0) rideInTraffic(tick, thinkInterval);
    tick.forEachRoused([&tick](Ship& ship) {
        if (ship.family == Family::Missile) return home(tick, ship);
        think(tick, ship);
        if (hasTrafficWake(ship, tick.rules)) makeTrafficMoves(tick, ship);
    });
}

/// In an order that owes nothing to slots or seats. It matters only for who is given a kill.
void landBlows(Tick& tick, Tick::Blows& blows) {
    const auto identity = [&](Handle handle) {
        return handle ? tick.world.ships[handle.slot].identity : 0;
    };
    std::ranges::sort(blows, {}, [&](const Blow& blow) {
        return std::tuple{identity(blow.victim), blow.cause, identity(blow.attacker.ship),
                          blow.amount, blow.from.x};
    });
    for (const Blow& blow : blows)
        land(tick.world, tick.rules, blow, tick.events);
}

void applyOutcomes(Tick& tick) {
    for (const Handle handle : tick.scooped)
        if (Ship* cargo = tick.world.find(handle)) remove(*cargo);
    if (tick.launchesWaiting) makeLaunches(tick);
    if (tick.blows) landBlows(tick, *tick.blows);
    forEachFlyingSeat(tick, [&](SeatIndex index) {
        seekLock(tick, index);
        maintain(tick, tick.world.seats[index]);
    });
}

} // namespace

void step(World& world, const SeatControls& controls, const Rules& rules, Events& events) {
    Tick tick{world, rules, events};
    world.tick += oneTick;
    takeControls(tick, controls);
    moveEverything(tick);
    findHits(tick);
    applyOutcomes(tick);
}

} // namespace twinwake::flight
