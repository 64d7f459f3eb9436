#include "old_chart.hpp"
#include "twinwake/galaxy/trade.hpp"

#include <doctest/doctest.h>

namespace twinwake::galaxy {

TEST_CASE("a rich agricultural market with no fluctuation") {
    const Ref<Economy> economy = oldEconomy("rich_agricultural");
    const Market market = marketOnArrival(oldRules(), oldChart(), economy, 0);
    const auto check = [&](Ref<Goods> goods, int price, int stock) {
        CHECK(priceOf(oldRules(), goods, economy, 0) == Credits{price});
        CHECK(market.stock[goods] == stock);
    };
    check(oldGoods("food"), 36, 16);
    check(oldGoods("narcotics"), 496, 55);
    check(oldGoods("computers"), 896, 0);
    check(oldGoods("gold"), 368, 7);
}

TEST_CASE("every price has the original's range, and alien items are never for sale") {
    constexpr std::array<int, 17> lowest{
        {20, 52, 176, 20, 192, 784, 4, 616, 468, 312, 496, 452, 100, 360, 628, 152, 212}};
    constexpr std::array<int, 17> highest{
        {80, 92, 288, 284, 392, 1020, 1016, 1020, 664, 464, 888, 956, 140, 416, 808, 240, 660}};
    PerGoods<std::vector<Credits>> seen;
    for (const Ref<Economy> economy : oldChart().economies) {
        for (int count = 0; count < 256; ++count) {
            const auto fluctuation = static_cast<std::uint8_t>(count);
            CHECK(marketOnArrival(oldRules(), oldChart(), economy, fluctuation)
                      .stock[oldGoods("alien_items")] == 0);
            for (const Ref<Goods> goods : oldChart().goods)
                seen[goods].push_back(priceOf(oldRules(), goods, economy, fluctuation));
        }
    }
    for (const Ref<Goods> goods : oldChart().goods) {
        CHECK(std::ranges::min(seen[goods]) == Credits{lowest[numberIn(oldChart().goods, goods)]});
        CHECK(std::ranges::max(seen[goods]) == Credits{highest[numberIn(oldChart().goods, goods)]});
    }
}

TEST_CASE("averages are those of the formula") {
    // Food is 4 * (19 + 0.5 - 2 * economy), and the mean economy is 3.5.
    CHECK(oldChart().usual(oldEconomy("rich_industrial")).prices[oldGoods("food")] == Credits{78});
    CHECK(oldChart().meanPrices[oldGoods("food")] == Credits{50});
    CHECK(oldChart().meanPrices[oldGoods("computers")] == Credits{818});
}

TEST_CASE("the old goods are named as people type them") {
    for (const Ref<Goods> goods : oldChart().goods)
        CHECK(goodsNamed(oldRules(), oldChart(), oldRules().goods[goods].title) == goods);
    for (const char* typed : {"liquor", "WINES", "wine", "liquor_wines", "Liquor / Wines"})
        CHECK(goodsNamed(oldRules(), oldChart(), typed) == oldGoods("liquor_wines"));
    for (const char* typed : {"gems", "gemstones", "Gem Stones", "gem_stone"})
        CHECK(goodsNamed(oldRules(), oldChart(), typed) == oldGoods("gem_stones"));
    CHECK(goodsNamed(oldRules(), oldChart(), "fur") == oldGoods("furs"));
    CHECK(goodsNamed(oldRules(), oldChart(), "alien-items") == oldGoods("alien_items"));
    for (const char* typed : {"", "f", "al", "tribbles", "foodstuff", "kelp"})
        CHECK_FALSE(goodsNamed(oldRules(), oldChart(), typed));
}

TEST_CASE("the best deal from Lave is furs for Zaonce") {
    const auto deals =
        dealsFrom(oldChart(), lave, test::pricesOf(oldRules(), oldEconomy("rich_agricultural"), 0),
                  openingMarket(oldRules(), oldChart()).stock);
    REQUIRE_FALSE(deals.empty());
    CHECK(deals.front().goods == oldGoods("furs"));
    CHECK(oldChart()[deals.front().jump.to].name == "Zaonce");
    CHECK(deals.front().margin() == Credits{794 - 524});
    for (const Deal& deal : deals) {
        CHECK(deal.margin() > Credits{});
        CHECK(openingMarket(oldRules(), oldChart()).stock[deal.goods] > 0);
    }
}

} // namespace twinwake::galaxy
