#pragma once

#include "output/json.hpp"
#include "twinwake/game/career.hpp"

// The lists that a career's lines can carry. Money is in tenths of a credit.

namespace twinwake::cli {

/// How much is held of each of the chart's goods, in the market's order.
[[nodiscard]] Json cargoListing(const game::Career& career, const game::Content& content);
[[nodiscard]] Json marketListing(const game::Career& career, const game::Content& content);
[[nodiscard]] Json boardListing(const game::Career& career, const game::Content& content);
[[nodiscard]] Json logListing(const game::Career& career, const game::Content& content);
[[nodiscard]] Json hullListing(const game::Career& career, const game::Content& content);
[[nodiscard]] Json outfitListing(const game::Career& career, const game::Content& content);
[[nodiscard]] Json fleetListing(const game::Career& career, const game::Content& content);
[[nodiscard]] Json newsListing(const game::Career& career, const game::Content& content);
[[nodiscard]] Json goodwillListing(const game::Career& career, const game::Content& content);
[[nodiscard]] Json journalListing(const game::Career& career, const game::Content& content);

} // namespace twinwake::cli
