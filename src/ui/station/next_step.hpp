#pragma once

#include "station/ship_screens.hpp"
#include "twinwake/game/trade_runs.hpp"

namespace twinwake::ui {

struct NextStep {
    Tab tab{};
    std::string text;
};

/// Without the jobs that nobody should be handed unasked: the risky, and at first the hurried.
[[nodiscard]] std::vector<game::TradeRun> advisedRuns(const game::Commander& commander,
                                                      const game::Content& content);

/// What a trader would do next in this harbour: sell, refuel, take up the story, load, set a
/// course, launch. It is always something that this skipper can do, however poor.
[[nodiscard]] NextStep nextStepFor(const game::Career& career, const game::Content& content);

/// The goods aboard that show the most profit here, if any do.
[[nodiscard]] std::optional<Ref<game::Goods>> bestToSell(const game::Commander& commander,
                                                         const game::Content& content);

} // namespace twinwake::ui
