#pragma once

#include "play/controls_card.hpp"
#include "play/game_view.hpp"
#include "twinwake/game/surface.hpp"

namespace twinwake::ui {

/// What the pilot of a lander needs.
[[nodiscard]] Card landerCard(game::SurfaceMode mode = {});

/// A game's views, each with its seat's name and score.
void drawSurfaceGame(const Canvas& canvas, const GameView& view, const game::SurfaceGame& game,
                     const Viewing& viewing, std::optional<int> bestScore = {});
/// A banner in each view, before a race and once any game is over.
void announce(const Canvas& canvas, const GameView& view, const game::SurfaceGame& game);
void drawWatched(const Canvas& canvas, const GameView& view, const game::SurfaceGame& game,
                 const Viewing& viewing);

/// Shows each person the controls that they need next, until they have found them.
void coach(const Canvas& canvas, const GameView& view, const surface::World& world);

} // namespace twinwake::ui
