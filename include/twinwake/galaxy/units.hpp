#pragma once

#include "twinwake/math/quantity.hpp"

#include <string>

namespace twinwake::galaxy {

/// Money. The raw number is tenths of a credit.
using Credits = Quantity<struct CreditsTag, std::int64_t>;
/// A distance between systems, or the fuel that covers it. The raw number is tenths of the chart's
/// unit.
using Leagues = Quantity<struct LeaguesTag, std::int32_t>;

[[nodiscard]] constexpr Credits credits(std::int64_t whole) {
    return {whole * 10};
}

inline constexpr Leagues largestTank{1'000};

/// "12,345.6"
[[nodiscard]] std::string figureOf(Credits money);
/// "3.6"
[[nodiscard]] std::string figureOf(Leagues distance);

} // namespace twinwake::galaxy
