#pragma once

#include "play/stage.hpp"
#include "twinwake/game/duel.hpp"

namespace twinwake::ui {

/// One round, in a replay or the demo.
void drawWatched(const Canvas& canvas, const Stage& stage, const game::Duel& duel,
                 const Viewing& viewing);

} // namespace twinwake::ui
