#pragma once

#include "duel/contest.hpp"

namespace twinwake::game {

/// After a tick: notes who leads, rings the last seconds, and ends the round if it is over.
void judge(const Round& round);

} // namespace twinwake::game
