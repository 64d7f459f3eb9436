#pragma once

#include "play/game_view.hpp"

// What a career looks like, to those who fly it and to those who watch its replay.

namespace twinwake::ui {

inline constexpr Length ringReach = Length::of(16'384);

[[nodiscard]] render::Scene sceneOf(const GameView& view, const game::Career& career, float blend);

/// A system's name, unless the ship is astray.
[[nodiscard]] std::string whereIs(const game::Career& career, const game::Content& content);

/// What a career adds to a seat's cockpit.
[[nodiscard]] render::Cockpit cockpitFor(const game::Career& career, const game::Content& content,
                                         flight::SeatIndex seat, bool hurrying = false);

void drawWatched(const Canvas& canvas, const GameView& view, const game::Career& career,
                 const Viewing& viewing);

} // namespace twinwake::ui
