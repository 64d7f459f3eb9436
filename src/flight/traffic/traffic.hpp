#pragma once

#include "tick.hpp"

namespace twinwake::flight {

// The stages of a tick for anything that is not in a seat.

inline constexpr Ticks thinkInterval = beats(8);

/// Carries on any turns, and travels.
void drift(const Rules& rules, Ship& ship);
/// Decides what to do for the next eight beats.
void think(Tick& tick, Ship& ship);
/// Turns a craft aside if it would pass too near a seat that it is not attacking. True if that is
/// all that it does in this think.
[[nodiscard]] bool giveWay(const Tick& tick, Ship& ship);
void home(Tick& tick, Ship& missile);
/// Whether a ship would send out a ferry, or an escort, at this think.
[[nodiscard]] bool readyToSend(const Tick& tick, Ship& parent, Sortie sortie);
/// Launches what ships decided in this tick to launch.
void makeLaunches(Tick& tick);

/// Leaves a ship adrift, with no mind to wake.
inline void goDead(Ship& ship) {
    ship.mind.thinking = ship.mind.jammer = false;
    ship.mind.aggression = 0;
}

inline void decideToLaunch(Tick& tick, Ship& parent, Sortie sortie) {
    parent.mind.launching = sortie;
    tick.launchesWaiting = true;
}

} // namespace twinwake::flight
