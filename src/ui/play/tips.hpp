#pragma once

#include "common/toolkit.hpp"
#include "play/game_view.hpp"

namespace twinwake::ui {

/// Tells each person in a dogfight about a control, at the moment that it would help.
class Tips {
public:
    /// After every tick of a fight.
    void offer(GameView& view, const flight::World& world);

private:
    struct Pupil {
        Ticks circling; ///< With an enemy close and out of the sights.
        Ticks crawling;
        bool toldToTurn{};
        bool toldToBurn{};
        bool toldOfFlare{};
        bool underMissile{};
        bool lockedAstray{};
    };

    [[nodiscard]] bool edgeBeginsToClose(const flight::World& world);

    std::array<Pupil, flight::maxSeats> pupils_;
    std::optional<Length> edge_; ///< As of the last tick.
    bool toldOfEdge_{};
};

} // namespace twinwake::ui
