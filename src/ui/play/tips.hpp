#pragma once

#include "play/stage.hpp"

namespace twinwake::ui {

/// Tells each person in a dogfight about a control, at the moment that it would help.
class Tips {
public:
    /// After every tick of a fight.
    void offer(const Context& context, Stage& stage, const flight::World& world,
               const flight::Rules& rules);

private:
    struct Pupil {
        Ticks circling; ///< With an enemy close and out of the sights.
        bool toldToTurn{};
        bool toldOfBomb{};
        bool underMissile{};
        bool lockedAstray{};
    };

    std::array<Pupil, flight::maxSeats> pupils_;
};

} // namespace twinwake::ui
