#pragma once

#include "career/orders.hpp"

namespace twinwake::game {

/// Decides whether anyone turns up, and winds the clock for the next check.
void checkEncounters(Play play);

/// Brings on the quarry of the first hunt in this system, unless some is already about.
void flushQuarry(Play play);

/// Whoever hung the false lamp.
void springAmbush(Play play);

} // namespace twinwake::game
