#pragma once

#include "twinwake/galaxy/chart.hpp"

namespace twinwake::galaxy {

/// What a harbour remembers between one arrival down a lane and the next.
struct Market {
    std::uint8_t fluctuation{}; ///< With the economy, it sets every price.
    Cargo stock;

    constexpr bool operator==(const Market&) const = default;

    static constexpr void fields(auto& field) {
        field("fluctuation", &Market::fluctuation, {0, 255});
        field("stock", &Market::stock, {0, mostStock});
    }
};

[[nodiscard]] Market marketOnArrival(const Rules& rules, const Chart& chart, Ref<Economy> economy,
                                     std::uint8_t fluctuation);

/// At the chart's start, for a new commander.
[[nodiscard]] Market openingMarket(const Rules& rules, const Chart& chart);

/// For one unit, buying or selling. Goods that the chart does not trade have a price too.
[[nodiscard]] Credits priceOf(const Rules& rules, Ref<Goods> goods, Ref<Economy> economy,
                              std::uint8_t fluctuation);

[[nodiscard]] int stockOf(const Rules& rules, Ref<Goods> goods, Ref<Economy> economy,
                          std::uint8_t fluctuation);

} // namespace twinwake::galaxy
