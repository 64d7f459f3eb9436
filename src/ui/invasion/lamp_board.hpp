#pragma once

#include "play/game_view.hpp"

namespace twinwake::ui {

/// Rounded up, so that only a lamp that is out shows none.
[[nodiscard]] int percentOfLight(const game::Invasion& invasion);

/// In every view: the lamp's light, what threatens it, and what that seat should do about it.
void drawLampBoards(const Canvas& canvas, const GameView& views, const game::Invasion& invasion);

} // namespace twinwake::ui
