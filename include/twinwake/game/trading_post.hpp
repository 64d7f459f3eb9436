#pragma once

#include "twinwake/game/station.hpp"

// The small market beside a planet's pad. It deals at better prices than the station, but out of
// the same stock, which only a hyperspace jump renews: however often a commander shuttles between
// the two, each tonne can be bought once.

namespace twinwake::game {

inline constexpr int postMarginPercent = 15;

struct PostDeal {
    Goods goods{};
    Credits price;  ///< For one.
    bool forSale{}; ///< Otherwise it is wanted.
};

/// Three goods that the planet produces, and then three that it lacks.
[[nodiscard]] std::array<PostDeal, 6> dealsAtPost(const Commander& commander);

/// As many as the stock, the hold and the cash allow.
[[nodiscard]] int mostToDeal(const Commander& commander, const PostDeal& deal);

/// Buys what is for sale, or sells what is wanted.
WhyNot strike(Commander& commander, const PostDeal& deal, int amount);

} // namespace twinwake::game
