#pragma once

#include "elite/flight/pilot.hpp"
#include "elite/game/recording.hpp"

namespace elite::game {

/// A computer pilot for each seat, in seat order.
using Lineup = FixedList<flight::PilotKind, flight::maxSeats>;

/// Plays a whole game between computer pilots, as fast as it can, and gives its final state.
[[nodiscard]] Duel playOut(const DuelSetup& setup, const Lineup& lineup, const Rules& rules,
                           Recorder* recorder = nullptr);

} // namespace elite::game
