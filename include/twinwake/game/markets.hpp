#pragma once

#include "twinwake/game/commander.hpp"

// Prices as one career finds them: moved by the news and by what the skipper has sold. A day is a
// jump.

namespace twinwake::game {

/// A tiding that has befallen a system.
struct LocalNews {
    Ref<Tiding> tiding;
    galaxy::SystemId at;
    std::optional<Ref<Goods>> goods; ///< Unless it is about all that is wanted there.
    int lastDay{};
};

/// It follows from the career's luck alone, for any day past or to come.
[[nodiscard]] std::optional<LocalNews> newsAt(const Commander& commander, galaxy::SystemId system,
                                              int day, const Content& content);
/// Today's, that can be reached before they end. The nearest first.
[[nodiscard]] std::vector<LocalNews> newsNear(const Commander& commander, const Content& content);
[[nodiscard]] std::string reportOf(const LocalNews& item, const Content& content);

/// One harbour's price for one kind of goods, before the skipper has sold it any.
struct Quote {
    Credits fresh;
    int sold{};

    /// For the next unit that is sold there, after `more` others.
    [[nodiscard]] Credits next(const Content& content, int more = 0) const;
    [[nodiscard]] Credits toSell(int amount, const Content& content) const;
    /// Buying takes the price back up the same steps, so a deal can be undone exactly.
    [[nodiscard]] Credits toBuy(int amount, const Content& content) const;
};

[[nodiscard]] Quote quoteHere(const Commander& commander, Ref<Goods> goods, const Content& content);
/// The usual price, with the news and what is left of the skipper's own sales, some days from now.
[[nodiscard]] Quote quoteExpected(const Commander& commander, galaxy::SystemId system,
                                  Ref<Goods> goods, const Content& content, int days = 1);
/// As it was when the skipper left.
[[nodiscard]] Credits priceSeen(const Commander& commander, const Visit& visit, Ref<Goods> goods,
                                const Content& content);
/// Null if the chart remembers none.
[[nodiscard]] const Visit* visitTo(const Commander& commander, galaxy::SystemId system);

/// Before a jump, and after it.
void leaveMarket(Commander& commander, const Content& content);
void enterMarket(Commander& commander, std::uint8_t fluctuation, const Content& content);

} // namespace twinwake::game
