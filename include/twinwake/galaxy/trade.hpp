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

} // namespace twinwake::galaxy
