#pragma once

#include "tick.hpp"

namespace twinwake::flight {

// The stages of a tick for wakes. None runs unless the rules have them.

/// Whether a ship without a seat has a wake, and the moves that come with one.
[[nodiscard]] inline bool hasTrafficWake(const Ship& ship, const Rules& rules) {
    return rules.wake.enabled && isCraft(ship.family) && rules.hulls[ship.hull].wake.inTraffic;
}

/// False for nearly every wake that does not pass within `reach` of a place, and quickly.
[[nodiscard]] inline bool mayReach(const World& world, const Wake& wake, const Vector& place,
                                   Length reach) {
    const auto covers = [&](auto wakeAxis, auto axis) {
        const std::int64_t at = (place.*axis).whole();
        const bool under = at <= (wake.least.*wakeAxis).raw - reach.whole();
        if (!under && at < (wake.most.*wakeAxis).raw + reach.whole()) return true;
        if (wake.isLane()) return false;
        // Its box does not take in the stretch that leads to its ship.
        const Length head = world.ships[wake.owner.slot].pose.position.*axis;
        return under ? place.*axis > head - reach : place.*axis < head + reach;
    };
    return covers(&WakePoint::z, &Vector::z) && covers(&WakePoint::x, &Vector::x) &&
           covers(&WakePoint::y, &Vector::y);
}

/// Once in each `wakeInterval`, for any ship: adds a point to its wake, if it should have one.
void layWake(Tick& tick, Ship& ship);
/// Once a beat: clears away the wakes of lost ships, as they fade.
void fadeWakes(World& world);
/// Once a beat: whom each seat is riding, and the charge and mending that come of it.
void rideWakes(Tick& tick);
/// The same for the ships without a seat that are about to think, over `span` since they last did.
void rideInTraffic(Tick& tick, Ticks span);

/// Spends a ship's charge, and starts the warning.
void beginBurn(Tick& tick, Ship& ship);
/// Once in each `sweepInterval`: lights, spreads and ends fires.
void runFires(Tick& tick);

/// The ship's wake, begun here if it has none. Null when there is no room.
Wake* claimWake(World& world, const Ship& ship, const Rules& rules);

} // namespace twinwake::flight
