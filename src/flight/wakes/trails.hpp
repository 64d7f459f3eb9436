#pragma once

#include "tick.hpp"

namespace twinwake::flight {

// The stages of a tick for wakes. None runs unless the rules have them.

/// Once in each `wakeInterval`, for any ship: adds a point to its wake, if it should have one.
void layWake(Tick& tick, Ship& ship);
/// Once a beat: clears away the wakes of lost ships, as they fade.
void fadeWakes(World& world);
/// Once a beat: who is riding whom, and the charge and mending that come of it.
void rideWakes(Tick& tick);

/// Spends a ship's charge, and starts the warning.
void beginBurn(Tick& tick, Ship& ship);
/// Once in each `sweepInterval`: lights, spreads and ends fires.
void runFires(Tick& tick);

/// The ship's wake, begun here if it has none. Null when there is no room.
Wake* claimWake(World& world, const Ship& ship, const Rules& rules);

} // namespace twinwake::flight
