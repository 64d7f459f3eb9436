#pragma once

#include "twinwake/game/commander.hpp"

#include <functional>

namespace twinwake::game {

/// What this commander could take on here and now for one neighbour: jobs and cargo together.
struct TradeRun {
    struct Lot {
        Ref<Goods> goods;
        int amount{};
    };

    galaxy::Jump jump;
    std::vector<Job> jobs; ///< From the board, that the jump brings nearer.
    std::vector<Lot> lots;
    Credits cost;
    Credits profit; ///< On the cargo, at the prices expected there, before fuel.
    Credits pay;    ///< This jump's share of those jobs, and of any in hand that it helps.

    [[nodiscard]] Credits takings() const { return profit + pay; }
};

/// What a run may be made of.
struct RunWishes {
    /// By default, whatever needs only to be carried and is lawful.
    std::function<bool(const Job&, const Mission&)> takes = [](const Job& /*job*/,
                                                               const Mission& mission) {
        return mission.work() == 0 && mission.contraband == 0 && !mission.story;
    };
    bool cargo = true;
};

/// The best for each neighbour that has one, the most profitable first. Cargo is legal, and enough
/// cash is kept back for any fuel that the jump still needs.
[[nodiscard]] std::vector<TradeRun> tradeRuns(const Commander& commander, const Content& content,
                                              const RunWishes& wishes = {});

/// Without the jobs that nobody should be handed unasked: the risky, and at first the hurried.
[[nodiscard]] std::vector<TradeRun> advisedRuns(const Commander& commander, const Content& content);

/// The goods aboard that show the most profit here, if any do.
[[nodiscard]] std::optional<Ref<Goods>> bestToSell(const Commander& commander,
                                                   const Content& content);

} // namespace twinwake::game
