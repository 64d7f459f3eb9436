#pragma once

#include "play/game_view.hpp"
#include "twinwake/game/invasion.hpp"

namespace twinwake::ui {

// The picture of an invasion, whether it is being played or watched again.

void drawInvasion(const Canvas& canvas, const GameView& views, const game::Invasion& invasion,
                  const Viewing& viewing);

/// The wave's number as it begins, and how it ended.
void announceWave(const Canvas& canvas, const Rect& viewport, const game::Invasion& invasion,
                  const game::Content& content, flight::SeatIndex seat);

/// Both of those, for a replay.
void drawWatched(const Canvas& canvas, const GameView& views, const game::Invasion& invasion,
                 const Viewing& viewing);

} // namespace twinwake::ui
