#pragma once

#include "play/game_view.hpp"

#include <array>

// What a career looks like, to those who fly it and to those who watch its replay.

namespace twinwake::ui {

inline constexpr Length ringReach = Length::of(16'384);

[[nodiscard]] render::Scene sceneOf(const GameView& view, const game::Career& career, float blend);

/// A system's name, unless the ship is astray.
[[nodiscard]] std::string whereIs(const game::Career& career, const game::Content& content);

/// The dials and lamps that a career adds to a seat's cockpit.
class CareerDials {
public:
    /// The cockpit refers to this, until the next call.
    [[nodiscard]] render::Cockpit cockpitFor(const game::Career& career,
                                             const game::Content& content, flight::SeatIndex seat,
                                             bool hurrying = false);

private:
    std::array<render::Dial, 3> dials_;
    std::array<render::Lamp, 3> lamps_;
};

void drawWatched(const Canvas& canvas, const GameView& view, const game::Career& career,
                 const Viewing& viewing);

} // namespace twinwake::ui
