#pragma once

#include "twinwake/galaxy/goods.hpp"
#include "twinwake/galaxy/system.hpp"

namespace twinwake::galaxy {

inline constexpr int mostStock = 63;

/// What a station remembers between one arrival by hyperspace and the next.
struct Market {
    std::uint8_t fluctuation{}; ///< With the economy, it sets every price.
    Cargo stock;

    constexpr bool operator==(const Market&) const = default;
};

[[nodiscard]] Market marketOnArrival(Economy economy, std::uint8_t fluctuation);

/// Lave's for a new commander, whose stocks are not the ones that the formula gives.
inline constexpr Market openingMarket{
    0, {{16, 15, 17, 0, 3, 28, 14, 0, 0, 10, 0, 17, 58, 7, 9, 8, 0}}};

/// For one unit, buying or selling.
[[nodiscard]] Credits priceOf(Goods goods, Economy economy, std::uint8_t fluctuation);

using Prices = Table<Goods, Credits>;

[[nodiscard]] Prices pricesOf(Economy economy, std::uint8_t fluctuation);

/// Means over every fluctuation, to the nearest tenth or unit.
[[nodiscard]] const Prices& averagePrices(Economy economy);
[[nodiscard]] const Cargo& averageStock(Economy economy);
/// The mean over every fluctuation and economy.
[[nodiscard]] const Prices& galacticAverages();

} // namespace twinwake::galaxy
