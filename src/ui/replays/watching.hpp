#pragma once

#include "play/game_view.hpp"

namespace twinwake::ui {

/// Where someone who is only watching sits.
struct Vantage {
    std::optional<flight::SeatIndex> seat; ///< Nothing for all of them, in split screen.
    bool chase{};

    /// Every seat's view, while the chosen one is empty.
    [[nodiscard]] Seats viewersOf(const game::Game& game) const;
};

/// A name for every seat, including any that are taken after the start.
[[nodiscard]] std::vector<std::string> shownNames(std::vector<std::string> recorded);

/// A game of any mode that nobody here is playing: a replay, or the demo.
void drawWatchedGame(const Canvas& canvas, const GameView& views, const game::Game& game,
                     const Viewing& viewing);

} // namespace twinwake::ui
