#include "twinwake/game/station.hpp"
#include "twinwake/math/random.hpp"

#include <doctest/doctest.h>

namespace twinwake::game {
namespace {

using flight::Laser;
using flight::View;
using galaxy::credits;

template <class Reason>
bool refusedAs(const WhyNot& refusal) {
    return refusal && std::holds_alternative<Reason>(*refusal);
}

Commander atZaonce(Credits cash) {
    return {.system = *galaxy::systemNamed(1, "Zaonce"), .cash = cash};
}

} // namespace

TEST_CASE("buying moves cash, stock and cargo; selling does not restock") {
    Commander commander;
    CHECK_FALSE(buy(commander, Goods::Food, 10));
    CHECK(commander.cash == Credits{640});
    CHECK(commander.market.stock[Goods::Food] == 6);
    CHECK(holdUsed(commander) == 10);
    CHECK_FALSE(sell(commander, Goods::Food, 10));
    CHECK(commander.cash == credits(100));
    CHECK(commander.market.stock[Goods::Food] == 6);
}

TEST_CASE("a purchase is tested for stock, then room, then cash") {
    Commander commander;
    CHECK(refusedAs<NoAmount>(whyNotBuy(commander, Goods::Food, -1)));
    CHECK(refusedAs<NotInStock>(whyNotBuy(commander, Goods::Luxuries, 29)));
    CHECK(refusedAs<NoRoom>(whyNotBuy(commander, Goods::Luxuries, 21)));
    CHECK(sentenceFor(*whyNotBuy(commander, Goods::Luxuries, 2)) ==
          "That costs 188.8 Cr and you have 100.0 Cr.");
    CHECK(sentenceFor(*whyNotSell(commander, Goods::Gold, 1)) == "You have no Gold to sell.");
    commander.cash = Credits{36};
    CHECK_FALSE(buy(commander, Goods::Food, 1));
}

TEST_CASE("precious goods go in the cabin, up to 199 of each, and a large sale does not wrap") {
    Commander commander;
    stow(commander, Goods::Food, 20);
    CHECK(roomFor(commander, Goods::Minerals) == 0);
    CHECK(roomFor(commander, Goods::AlienItems) == 199);
    stow(commander, Goods::Platinum, 199);
    CHECK(refusedAs<NoRoom>(whyNotBuy(commander, Goods::Platinum, 1)));
    CHECK_FALSE(sell(commander, Goods::Platinum, 199));
    CHECK(commander.cash == Credits{1000 + 128'156});
}

TEST_CASE("profit is counted against the mean price paid") {
    Commander commander;
    stow(commander, Goods::Food, 2, Credits{40});
    stow(commander, Goods::Food, 2);
    CHECK(profitOn(commander, Goods::Food) == Credits{4 * 36 - 40});
    unload(commander, Goods::Food, 1);
    CHECK(commander.paid[Goods::Food] == Credits{30});
}

TEST_CASE("Lave sells the first seven items, and Zaonce all fourteen") {
    const Commander lave{.cash = credits(10'000)};
    for (const Item item : every<Item>) {
        CHECK(refusedAs<NotSoldHere>(whyNotEquip(lave, item)) == (item > Item::FuelScoops));
        CHECK(itemNamed(nameOf(item)) == item);
    }
    Commander commander = atZaonce(credits(20'000));
    commander.fuel = {20};
    commander.ship.lasers = {};
    for (const Item item : every<Item>) {
        const View mount = laserOf(item) ? static_cast<View>(*laserOf(item)) : View::Front;
        CHECK_FALSE(equip(commander, item, mount));
        CHECK(isFitted(commander, item, mount));
        if (item != Item::Fuel) CHECK(whyNotEquip(commander, item, mount));
    }
    CHECK(commander.cash == credits(20'000 - 10 - 19'155));
    CHECK(holdSize(commander) == 35);
}

TEST_CASE("a replaced laser is refunded in full, but only after the new one is paid for") {
    Commander commander = atZaonce(credits(999));
    CHECK(refusedAs<TooDear>(equip(commander, Item::BeamLaser)));
    commander.cash = credits(1000);
    CHECK_FALSE(equip(commander, Item::BeamLaser));
    CHECK(commander.cash == credits(400));
    CHECK(commander.ship.lasers[View::Front] == Laser::Beam);
}

TEST_CASE("cash is tested before a duplicate, and the naval unit counts as fitted") {
    Commander commander = atZaonce(credits(100));
    commander.ship.energyUnit = flight::EnergyUnit::Naval;
    CHECK(refusedAs<TooDear>(whyNotEquip(commander, Item::ExtraEnergyUnit)));
    commander.cash = credits(1500);
    CHECK(refusedAs<AlreadyFitted>(whyNotEquip(commander, Item::ExtraEnergyUnit)));
}

TEST_CASE("a commander who cannot fill the tank can buy part of it") {
    Commander commander{.cash = Credits{51}, .fuel = {10}};
    CHECK(refusedAs<TooDear>(equip(commander, Item::Fuel)));
    CHECK(refusedAs<TankTooSmall>(whyNotBuyFuel(commander, {61})));
    CHECK_FALSE(buyFuel(commander, mostFuelToBuy(commander)));
    CHECK(commander.fuel == LightYears{35});
    CHECK(commander.cash == Credits{1});
}

TEST_CASE("items are named as people type them") {
    CHECK(itemNamed("ecm") == Item::Ecm);
    CHECK(itemNamed("FUEL") == Item::Fuel);
    CHECK(itemNamed("fuel_scoops") == Item::FuelScoops);
    CHECK(itemNamed("missiles") == Item::Missile);
    CHECK(itemNamed("cargo bay") == Item::LargeCargoBay);
    CHECK(itemNamed("energy-unit") == Item::ExtraEnergyUnit);
    CHECK_FALSE(itemNamed("laser"));
}

TEST_CASE("whatever is tried at a station, a refusal changes nothing and no limit is broken") {
    Random random = Random::stream(7);
    Commander commander = atZaonce(credits(9000));
    for (int trial = 0; trial < 5000; ++trial) {
        if (trial % 100 == 0) commander.market = galaxy::openingMarket;
        const Commander before = commander;
        const Goods goods = random.pick(every<Goods>);
        const Item item = random.pick(every<Item>);
        const int amount = random.between(-1, 12);
        const int command = random.below(40);
        const WhyNot refusal = command == 0   ? equip(commander, item, random.pick(every<View>))
                               : command < 20 ? buy(commander, goods, amount)
                                              : sell(commander, goods, amount);
        if (refusal) REQUIRE(commander == before);
        REQUIRE(commander.cash >= Credits{});
        REQUIRE(holdUsed(commander) <= holdSize(commander));
        REQUIRE(profitOn(commander, goods) == Credits{});
    }
}

TEST_CASE("every trade run is legal, can be bought, and leaves enough for the fuel") {
    for (int index = 0; index < galaxy::systemsPerGalaxy; index += 5) {
        Commander start{.system = {1, index}, .cash = credits(20 + index * 8), .fuel = {}};
        start.market = marketOnArrival(systemAt(start.system).economy, std::uint8_t(index));
        for (const TradeRun& run : tradeRuns(start)) {
            Commander trader = start;
            for (const auto& [goods, amount] : run.lots)
                CHECK_FALSE(buy(trader, goods, amount));
            CHECK(contraband(trader) == 0);
            CHECK(start.cash - trader.cash == run.cost);
            CHECK(trader.cash >= priceOf(run.jump.distance));
            CHECK(run.profit > Credits{});
        }
    }
}

TEST_CASE("a new commander does better with a hold of food than with one tonne of furs") {
    const TradeRun best = tradeRuns(Commander{}).front();
    CHECK(systemAt(best.jump.to).name == "Zaonce");
    CHECK(best.lots.front().goods == Goods::Food);
    CHECK(best.profit >= Credits{70 - 36} * 16);
}

} // namespace twinwake::game
