#pragma once

#include "station/ship_screens.hpp"
#include "twinwake/game/trade_runs.hpp"

namespace twinwake::ui {

struct NextStep {
    Tab tab{};
    std::string text;
};

/// What a trader would do next in this harbour: sell, refuel, take up the story, load, set a
/// course, launch. It is always something that this skipper can do, however poor.
[[nodiscard]] NextStep nextStepFor(const game::Career& career, const game::Content& content);

} // namespace twinwake::ui
