#pragma once

#include "play/space_view.hpp"
#include "twinwake/game/duel.hpp"

namespace twinwake::ui {

/// One round, in a replay or the demo.
void drawWatched(const Canvas& canvas, const SpaceView& views, const game::Duel& duel,
                 const Viewing& viewing);

} // namespace twinwake::ui
