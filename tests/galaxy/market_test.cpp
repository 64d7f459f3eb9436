#include "twinwake/galaxy/trade.hpp"

#include <doctest/doctest.h>

namespace twinwake::galaxy {

TEST_CASE("a rich agricultural market with no fluctuation") {
    constexpr Economy economy = Economy::RichAgricultural;
    const Market market = marketOnArrival(economy, 0);
    const auto check = [&](Goods goods, int price, int stock) {
        CHECK(priceOf(goods, economy, 0) == Credits{price});
        CHECK(market.stock[goods] == stock);
    };
    check(Goods::Food, 36, 16);
    check(Goods::Narcotics, 496, 55);
    check(Goods::Computers, 896, 0);
    check(Goods::Gold, 368, 7);
}

TEST_CASE("every price has the original's range, and alien items are never for sale") {
    constexpr Cargo lowest{
        {20, 52, 176, 20, 192, 784, 4, 616, 468, 312, 496, 452, 100, 360, 628, 152, 212}};
    constexpr Cargo highest{
        {80, 92, 288, 284, 392, 1020, 1016, 1020, 664, 464, 888, 956, 140, 416, 808, 240, 660}};
    Table<Goods, std::vector<Credits>> seen;
    for (const Economy economy : every<Economy>) {
        for (int count = 0; count < 256; ++count) {
            const auto fluctuation = static_cast<std::uint8_t>(count);
            CHECK(marketOnArrival(economy, fluctuation).stock[Goods::AlienItems] == 0);
            for (const Goods goods : every<Goods>)
                seen[goods].push_back(priceOf(goods, economy, fluctuation));
        }
    }
    for (const Goods goods : every<Goods>) {
        CHECK(std::ranges::min(seen[goods]) == Credits{lowest[goods]});
        CHECK(std::ranges::max(seen[goods]) == Credits{highest[goods]});
    }
}

TEST_CASE("averages are those of the formula") {
    // Food is 4 * (19 + 0.5 - 2 * economy), and the mean economy is 3.5.
    CHECK(averagePrices(Economy::RichIndustrial)[Goods::Food] == Credits{78});
    CHECK(galacticAverages()[Goods::Food] == Credits{50});
    CHECK(galacticAverages()[Goods::Computers] == Credits{818});
}

TEST_CASE("goods are named as people type them") {
    for (const Goods goods : every<Goods>)
        CHECK(goodsNamed(nameOf(goods)) == goods);
    for (const char* typed : {"liquor", "WINES", "wine", "liquor_wines", "Liquor / Wines"})
        CHECK(goodsNamed(typed) == Goods::LiquorWines);
    for (const char* typed : {"gems", "gemstones", "Gem Stones", "gem_stone"})
        CHECK(goodsNamed(typed) == Goods::GemStones);
    CHECK(goodsNamed("fur") == Goods::Furs);
    CHECK(goodsNamed("alien-items") == Goods::AlienItems);
    for (const char* typed : {"", "f", "al", "tribbles", "foodstuff"})
        CHECK_FALSE(goodsNamed(typed));
}

TEST_CASE("the best deal from Lave is furs for Zaonce") {
    const auto deals = dealsFrom(lave, pricesOf(Economy::RichAgricultural, 0), openingMarket.stock);
    REQUIRE_FALSE(deals.empty());
    CHECK(deals.front().goods == Goods::Furs);
    CHECK(systemAt(deals.front().jump.to).name == "Zaonce");
    CHECK(deals.front().margin() == Credits{794 - 524});
    for (const Deal& deal : deals) {
        CHECK(deal.margin() > Credits{});
        CHECK(openingMarket.stock[deal.goods] > 0);
    }
}

} // namespace twinwake::galaxy
