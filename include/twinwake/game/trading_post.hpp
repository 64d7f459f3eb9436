#pragma once

#include "twinwake/game/station.hpp"

// The small market beside a planet's pad. It deals at better prices than the harbour, but out of
// the same stock, which only a jump renews: however often a commander shuttles between the two,
// each tonne can be bought once. The command is TradeAtPost.

namespace twinwake::game {

struct PostDeal {
    Ref<Goods> goods;
    Credits price;  ///< For one.
    bool forSale{}; ///< Otherwise it is wanted.
};

using PostDeals = FixedList<PostDeal, 6>;

/// Up to three goods that the planet produces, and then as many that it lacks.
[[nodiscard]] PostDeals dealsAtPost(const Commander& commander, const Content& content);

/// As many as the stock, the hold and the cash allow.
[[nodiscard]] int mostToDeal(const Commander& commander, const PostDeal& deal,
                             const Content& content);

} // namespace twinwake::game
