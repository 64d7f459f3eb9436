#pragma once

#include "common/services.hpp"
#include "play/live_game.hpp"
#include "twinwake/toolkit/menu.hpp"

#include <memory>

namespace twinwake::ui {

/// Flies a career that has just launched, and closes itself once that career is docked or lost.
[[nodiscard]] std::unique_ptr<Screen> makeCareerFlight(Frame& frame, Services& services,
                                                       std::shared_ptr<LiveGame> career);

/// A pause-menu row that loses the flight so far, and so asks before it calls `leave`.
[[nodiscard]] MenuRow giveUpFlight(Frame& frame, const std::string& label,
                                   const std::function<void()>& leave);

} // namespace twinwake::ui
