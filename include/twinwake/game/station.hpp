#pragma once

#include "twinwake/game/equipment.hpp"
#include "twinwake/game/goodwill.hpp"
#include "twinwake/game/lanes.hpp"
#include "twinwake/game/markets.hpp"

// What things cost in harbour. The commands that buy them are in commands.hpp.

namespace twinwake::game {

/// What the next unit would fetch. Unless the skipper has been selling, any number cost that each.
[[nodiscard]] Credits priceHere(const Commander& commander, Ref<Goods> goods,
                                const Content& content);

/// As much as the stock, the room and `budget` allow, at `each` for one.
[[nodiscard]] int mostToBuy(const Commander& commander, Ref<Goods> goods, Credits each,
                            Credits budget, const Content& content);
/// At the harbour's price, with all the cash.
[[nodiscard]] int mostToBuy(const Commander& commander, Ref<Goods> goods, const Content& content);

/// What selling all that is held here would bring, less what was paid for it.
[[nodiscard]] Credits profitOn(const Commander& commander, Ref<Goods> goods,
                               const Content& content);

[[nodiscard]] Credits priceOf(Leagues fuel, const Content& content);
/// As much as the tank and the cash allow.
[[nodiscard]] Leagues mostFuelToBuy(const Commander& commander, const Content& content);

/// What the tank lacks for the next jump of the course or, with no course, for the shortest lane.
[[nodiscard]] Leagues fuelLacking(const Commander& commander, const Content& content);
/// Whether the cash and all the goods aboard would not pay for that. The wardens' relief is then
/// the way out.
[[nodiscard]] bool isStranded(const Commander& commander, const Content& content);

/// For a ship that is lost.
[[nodiscard]] Credits towFor(const Commander& commander, const Content& content);

/// What it costs to clear the record.
[[nodiscard]] Credits fineFor(const Commander& commander, const Content& content);

/// The hulls that are sold anywhere, in the packs' order.
[[nodiscard]] std::vector<Ref<flight::Hull>> hullsOnSale(const Content& content);
/// Its price, less what the yard allows for `old` and for any kit that will not go in. The yard
/// pays out if that is below zero.
[[nodiscard]] Credits costToChange(const Commander& commander, const Boat& old,
                                   Ref<flight::Hull> hull, const Content& content);
/// With nothing traded in.
[[nodiscard]] Credits costToAdd(const Commander& commander, Ref<flight::Hull> hull,
                                const Content& content);

} // namespace twinwake::game
