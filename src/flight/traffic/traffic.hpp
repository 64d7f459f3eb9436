#pragma once

#include "tick.hpp"

namespace twinwake::flight {

// The stages of a tick for anything that is not in a seat.

inline constexpr Ticks thinkInterval = beats(8);

/// Carries on any turns, and travels.
void drift(const Rules& rules, Ship& ship);
/// Decides what to do for the next eight beats.
void think(Tick& tick, Ship& ship);
void home(Tick& tick, Ship& missile);
/// Launches what ships decided in this tick to launch.
void makeLaunches(Tick& tick);

inline void decideToLaunch(Tick& tick, Ship& parent, Ref<Hull> type) {
    parent.mind.launching = type;
    tick.launchesWaiting = true;
}

} // namespace twinwake::flight
