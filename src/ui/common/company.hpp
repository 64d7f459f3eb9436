#pragma once

#include "common/toolkit.hpp"
#include "twinwake/flight/controls.hpp"
#include "twinwake/toolkit/menu.hpp"

namespace twinwake::ui {

/// The other machines of a game online, as the screens of a cup, a duel or a lamp defence see them.
/// Where such a screen would open the next one, it says that it is ready, and is closed when all
/// are. Closing it any other way leaves the game.
class Company {
public:
    /// `offer` counts if a cup's chooser sits here.
    virtual void ready(int offer) = 0;
    [[nodiscard]] virtual bool isReady(flight::SeatIndex seat) const = 0;
    /// What the pause menu offers in place of the game's own rows.
    [[nodiscard]] virtual MenuRows pauseRows() = 0;

protected:
    ~Company() = default;
};

} // namespace twinwake::ui
