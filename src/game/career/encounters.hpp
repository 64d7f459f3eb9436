#pragma once

#include "twinwake/game/career.hpp"

namespace twinwake::game {

inline constexpr Ticks encounterInterval = beats(256);

/// Decides whether anyone turns up ahead of the commander, and winds the clock for the next check.
void checkEncounters(Career& career, const Rules& rules);

/// The reception that waits in witchspace.
void springAmbush(Career& career, const Rules& rules);

} // namespace twinwake::game
