#pragma once

#include "play/game_view.hpp"

namespace twinwake::ui {

[[nodiscard]] inline bool isScored(const game::Duel& duel) {
    return duel.bell || duel.target > 0;
}

/// Over each view of a round: the clock and every side's score, what the seat should do now, and
/// how long it has to wait if it has nothing to fly.
void drawScoreboards(const Canvas& canvas, const GameView& views, const game::Duel& duel);

} // namespace twinwake::ui
