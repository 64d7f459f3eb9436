#pragma once

#include "twinwake/galaxy/chart.hpp"
#include "twinwake/galaxy/market.hpp"

namespace twinwake::galaxy {

/// Goods worth carrying to a neighbour.
struct Deal {
    Ref<Goods> goods;
    Jump jump;
    Credits buyAt;
    Credits sellAt; ///< The neighbour's average: the price on the day is not known until arrival.

    [[nodiscard]] constexpr Credits margin() const { return sellAt - buyAt; }
};

/// Everything in `stock` that should sell for more within one jump, the widest margin first.
[[nodiscard]] std::vector<Deal> dealsFrom(const Chart& chart, SystemId here, const Prices& prices,
                                          const Cargo& stock);

/// Up to three staples whose usual prices at a system are below the chart's mean, or above it, the
/// furthest first.
[[nodiscard]] std::vector<Ref<Goods>> cheapAt(const Chart& chart, SystemId at);
[[nodiscard]] std::vector<Ref<Goods>> dearAt(const Chart& chart, SystemId at);

} // namespace twinwake::galaxy
