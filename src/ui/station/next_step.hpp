#pragma once

#include "station/ship_screens.hpp"

namespace twinwake::ui {

struct NextStep {
    Tab tab{};
    std::string text;
};

/// What a trader would do next at this station: sell, refuel, load, set a course, launch.
[[nodiscard]] NextStep nextStepFor(const game::Commander& commander);

/// The goods aboard that show the most profit here, if any do.
[[nodiscard]] std::optional<game::Goods> bestToSell(const game::Commander& commander);

} // namespace twinwake::ui
