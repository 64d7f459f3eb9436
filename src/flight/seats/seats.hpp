#pragma once

#include "tick.hpp"

namespace twinwake::flight {

// The stages of a tick for a ship in a seat, in the order that they run.

/// Views, the missile launcher, the jammer and the flare.
void pressButtons(Tick& tick, SeatIndex index, Buttons pressed);
/// Boost, drift and burn. `before` is what the seat held in the last tick.
void makeMoves(Tick& tick, SeatIndex index, const Controls& before);
/// The throttle, the stick and travel.
void fly(Tick& tick, Seat& seat, Ship& ship);
/// Part of `fly`. True while the arena's edge has the helm.
bool turnBack(Tick& tick, Seat& seat, Ship& ship);
/// Once a beat, for every seat.
void fendOff(Tick& tick);
void fireWeapon(Tick& tick, SeatIndex index);
void seekLock(Tick& tick, SeatIndex index);
void findCollisions(Tick& tick, SeatIndex index);
/// Hurts a seat that is too far beyond the arena's edge.
void checkBoundary(Tick& tick, const Ship& ship);
/// Cooling, recharge, the cost of the jammer and warnings.
void maintain(Tick& tick, Seat& seat);

/// Takes a cost from a seat's energy, but never the last unit.
constexpr void spend(Ship& ship, Energy cost) {
    ship.energy = std::max(ship.energy - cost, std::min(ship.energy, Energy::of(1)));
}

} // namespace twinwake::flight
