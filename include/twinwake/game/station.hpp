#pragma once

#include "twinwake/galaxy/trade.hpp"
#include "twinwake/game/equipment.hpp"

#include <variant>

// What a docked commander can do. Each command has a query that says why it would be refused. The
// command gives the same answer, and changes nothing when it refuses.

namespace twinwake::game {

struct NoAmount {};
struct NotInStock {
    Goods goods{};
    int wanted{}, stock{};
};
struct NoRoom {
    Goods goods{};
    int wanted{}, room{};
};
struct NotHeld {
    Goods goods{};
    int wanted{}, held{};
};
struct TooDear {
    Credits price, cash;
};
struct NotSoldHere {
    Item item{};
    int techLevel{}; ///< This system's.
};
struct AlreadyFitted {
    Item item{};
};
struct TankTooSmall {
    LightYears wanted, room;
};
using StationRefusal = std::variant<NoAmount, NotInStock, NoRoom, NotHeld, TooDear, NotSoldHere,
                                    AlreadyFitted, TankTooSmall>;
using WhyNot = std::optional<StationRefusal>;

/// "That costs 400.0 Cr and you have 100.0 Cr."
[[nodiscard]] std::string sentenceFor(const StationRefusal& refusal);

[[nodiscard]] Credits priceHere(const Commander& commander, Goods goods);

/// What one unit changes hands for. Nothing means the station's price.
using Price = std::optional<Credits>;

[[nodiscard]] WhyNot whyNotBuy(const Commander& commander, Goods goods, int amount,
                               Price each = {});
WhyNot buy(Commander& commander, Goods goods, int amount, Price each = {});
/// As much as the stock, the room and `budget` allow.
[[nodiscard]] int mostToBuy(const Commander& commander, Goods goods, Credits budget,
                            Price each = {});

[[nodiscard]] WhyNot whyNotSell(const Commander& commander, Goods goods, int amount);
WhyNot sell(Commander& commander, Goods goods, int amount, Price each = {});
/// Undoes a purchase made at this docking: a sale, except that the goods go back on sale.
WhyNot handBack(Commander& commander, Goods goods, int amount);
/// What selling all that is held here would bring, less what was paid for it.
[[nodiscard]] Credits profitOn(const Commander& commander, Goods goods);

[[nodiscard]] WhyNot whyNotBuyFuel(const Commander& commander, LightYears amount);
WhyNot buyFuel(Commander& commander, LightYears amount);
/// As much as the tank and the cash allow.
[[nodiscard]] LightYears mostFuelToBuy(const Commander& commander);

/// Item::Fuel fills the tank or is refused; filling a full one costs nothing. A laser replaces the
/// one on its mount, which is refunded in full once the new one is paid for.
[[nodiscard]] WhyNot whyNotEquip(const Commander& commander, Item item,
                                 flight::View mount = flight::View::Front);
WhyNot equip(Commander& commander, Item item, flight::View mount = flight::View::Front);

/// A cargo that this commander could buy here and now, and where to take it.
struct TradeRun {
    struct Lot {
        Goods goods{};
        int amount{};
    };

    galaxy::Jump jump;
    std::vector<Lot> lots;
    Credits cost;
    Credits profit; ///< At the neighbour's average prices, before fuel.
};

/// The best legal cargo for each neighbour that has one, the most profitable first. Enough cash is
/// kept back for any fuel that the jump still needs.
[[nodiscard]] std::vector<TradeRun> tradeRuns(const Commander& commander);

} // namespace twinwake::game
