#pragma once

#include "tick.hpp"

namespace twinwake::flight {

// The stages of a tick for anything that is not in a seat.

inline constexpr Ticks thinkInterval = beats(8);

void carryOnTurning(const Rules& rules, Ship& ship);

/// Carries on any turns, and travels. Every ship does, in every tick, so it is worth inlining.
inline void coast(const Rules& rules, Ship& ship) {
    if (ship.mind.pitch.way != 0 || ship.mind.roll.way != 0) carryOnTurning(rules, ship);
    const Orientation& frame = ship.pose.orientation;

    // A tick's travel fits 32 bits, which halves the work of scaling it.
    const Speed travel = Speed::fromRaw(travelPerBeat(ship).raw / ticksPerBeat);
    ship.pose.position += {{(travel * frame.nose.x).raw},
                           {(travel * frame.nose.y).raw},
                           {(travel * frame.nose.z).raw}};
}

/// Decides what to do for the next eight beats.
void think(Tick& tick, Ship& ship);
/// After a think: begins, keeps up or ends the moves of a ship that has a wake.
void makeTrafficMoves(Tick& tick, Ship& ship);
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
