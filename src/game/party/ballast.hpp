#pragma once

#include "twinwake/game/duel.hpp"

namespace twinwake::game {

/// Puts the entrants' handicaps on the seats of a round that is starting.
void giveHandicaps(Duel& duel, const HandicapRules& rules);

/// Steps the world with each seat's pace cut by its handicap, on top of what the mode has set.
void stepWithBallast(Duel& duel, const flight::SeatControls& controls, const Content& content,
                     flight::Events& events);

} // namespace twinwake::game
