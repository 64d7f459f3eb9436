#pragma once

#include "elite/game/duel.hpp"
#include "play/stage.hpp"

namespace elite::ui {

/// One round, in a replay or the demo.
void drawWatched(const Canvas& canvas, const Stage& stage, const game::Duel& duel,
                 const Viewing& viewing);

} // namespace elite::ui
