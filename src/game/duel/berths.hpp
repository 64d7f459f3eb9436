#pragma once

#include "duel/contest.hpp"

#include <span>

namespace twinwake::game {

// What becomes of each seat in every mode: its ships, their loss and return, and its moth.

/// Gives each entrant a seat, a berth and a ship at its start.
void seatEntrants(const Round& round);

/// Before a tick: counts the time that seats are out, and brings back those that are due.
void tendBerths(const Round& round);

/// After a tick: notes the losses and feats among what happened in it.
void keepLog(const Round& round, std::span<const flight::Event> happened);

/// For a seat that is out.
[[nodiscard]] Orders mothOrders(const RoundView& round, flight::SeatIndex seat);

} // namespace twinwake::game
