#pragma once

#include "elite/game/career.hpp"
#include "frame/screen.hpp"

#include <memory>

namespace elite::ui {

/// Flies a career that has just launched, and closes itself once that career is docked or lost.
[[nodiscard]] std::unique_ptr<Screen> makeCareerFlight(Context& context, game::Career& career);

} // namespace elite::ui
