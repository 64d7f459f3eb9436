#pragma once

#include "twinwake/game/career.hpp"

// What a career adds to each tick of flight.

namespace twinwake::game {

/// Bounties, the law, scooped goods, wrecked equipment and lost ships.
void answer(Career& career, const flight::Event& event, const Rules& rules, CareerEvents& events);

/// Records why a seat's ship was destroyed. Only the first reason given counts.
void noteLoss(Career& career, flight::SeatIndex seat, const ShipLost& loss, CareerEvents& events);

/// A seat is touching the station: it docks, scrapes or is wrecked.
void attemptDocking(Career& career, flight::SeatIndex seat, const Rules& rules,
                    CareerEvents& events);

/// Brings the whole crew into the station.
void dock(Career& career, const Rules& rules, CareerEvents& events);

/// The planet and the sun destroy what comes too near, and the sun gives fuel.
void feelBodies(Career& career, flight::SeatIndex seat, const Rules& rules, CareerEvents& events);

/// Runs the countdown, and makes the jump when it ends.
void countDownToJump(Career& career, const Rules& rules, CareerEvents& events);

} // namespace twinwake::game
