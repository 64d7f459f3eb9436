#pragma once

#include "play/game_view.hpp"

namespace twinwake::ui {

[[nodiscard]] render::Scene sceneOf(const GameView& views, const game::Duel& duel, float blend);

/// " · 2 spare" or " · moth", to go after a seat's name. Otherwise empty.
[[nodiscard]] std::string spareShipsTag(const game::Duel& duel, flight::SeatIndex seat);

/// One round, in a replay or the demo.
void drawWatched(const Canvas& canvas, const GameView& views, const game::Duel& duel,
                 const Viewing& viewing);

} // namespace twinwake::ui
