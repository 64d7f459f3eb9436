#pragma once

#include "career/orders.hpp"

// What a career adds to each tick of flight.

namespace twinwake::game {

/// Bounties, the law, quarry, scooped goods, wrecked outfits, scrapes and lost ships.
void answer(Play play, const flight::Event& event);

/// Records why a seat's ship was destroyed. Only the first reason given counts.
void noteLoss(Play play, flight::SeatIndex seat, const ShipLost& loss);

/// A seat is in the harbour's mouth, and docks if it lies right. Otherwise the wall is next.
void attemptDocking(Play play, flight::SeatIndex seat);

/// Puts the crew outside the harbour's mouth, in fresh ships.
void putToSea(Play play);

/// Brings the whole crew into harbour, and pays for the jobs that this finishes.
void dock(Play play);

/// In harbour: pays for the jobs that are done, and sets a course for the next if there is none.
void settleJobs(Play play);

/// Runs the lifeboat's clock, and docks when it ends.
void awaitRescue(Play play);

/// The planet and the sun destroy what comes too near, and the sun gives fuel.
void feelBodies(Play play, flight::SeatIndex seat);

/// Runs the countdown, and makes the jump when it ends.
void countDownToJump(Play play);

/// A tick over the planet, in place of one in space.
void stepDescent(Play play, const flight::SeatControls& controls);

void openSchool(Play play);
/// After each tick: passes the exercise, or sets it again. This tick's events begin at `first`.
void examine(Play play, std::size_t first);

/// Ends all that belongs to one stretch of flight.
inline void belay(Career& career) {
    career.countdown.reset();
    career.harbourPilot = false;
}

} // namespace twinwake::game
