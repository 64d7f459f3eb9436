#pragma once

#include "career/orders.hpp"

namespace twinwake::game {

/// Decides whether anyone turns up, and winds the clock for the next check.
void checkEncounters(Play play);

/// At the end of a jump: a job's work, or whatever the news has waiting there.
void meetArrival(Play play);

/// Each tick. Small moths fly up a bright wake, where they can be burnt.
void drawMoths(Play play);

/// Whoever comes to a flare. Off the lane there is nobody to see it.
void answerFlare(Play play);

/// Whoever hung the false lamp.
void springAmbush(Play play);

} // namespace twinwake::game
