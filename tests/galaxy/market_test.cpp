#include "support/content.hpp"
#include "twinwake/galaxy/trade.hpp"

#include <doctest/doctest.h>

#include <map>

namespace twinwake::galaxy {
namespace {

constexpr std::string_view tarPack = R"(
    [goods.tar]
    title = "Stockholm tar"
    price = 50
    stock = 4
    swing = 7
    phase = 2
    [economies.boatyard.makes]
    tar = 30
    [economies.spa.wants]
    tar = 20)";

/// The honest hold cargo with the widest margin from one economy to another.
std::pair<Credits, Ref<Goods>> bestCargo(const Chart& chart, Ref<Economy> from, Ref<Economy> to) {
    std::pair<Credits, Ref<Goods>> best;
    for (const Ref<Goods> goods : chart.staples)
        if (chart.usual(from).stock[goods] >= 10)
            best = std::max(
                best, {chart.usual(to).prices[goods] - chart.usual(from).prices[goods], goods});
    return best;
}

} // namespace

TEST_CASE("a point is one per cent of the price and one unit of the stock") {
    const game::Content& content = test::withPack(tarPack);
    const auto tar = test::ref<Goods>("tar", content);
    const auto check = [&](const char* id, std::uint8_t fluctuation, Credits price, int stock) {
        const auto economy = test::ref<Economy>(id, content);
        CHECK(priceOf(content.galaxy, tar, economy, fluctuation) == price);
        CHECK(marketOnArrival(content.galaxy, content.chart, economy, fluctuation).stock[tar] ==
              stock);
    };
    check("eelery", 0, credits(50), 4);
    check("boatyard", 0, credits(35), 34);
    check("spa", 0, credits(60), 0);
    check("boatyard", 0b1111'1011, credits(38), 40); // Bits 2 to 4 make six points.

    // The swing is 3.5 points on average, and the two economies move the mean of ten by one.
    CHECK(content.chart.usual(test::ref<Economy>("spa", content)).prices[tar] == Credits{618});
    CHECK(content.chart.meanPrices[tar] == Credits{513});
}

TEST_CASE("goods that no chart lists are traded on all, and others only where they are listed") {
    const game::Content& open = test::withPack(tarPack);
    CHECK(open.chart.goods.back() == test::ref<Goods>("tar", open));

    const game::Content& closed = test::withPack(
        std::string{tarPack} + "\n[charts.mine]\nlike = \"shoals\"\ngoods = [\"tar\", \"tea\"]");
    CHECK_FALSE(closed.chart.trades(test::ref<Goods>("tar", closed)));
    CHECK(closed.chart.trades(test::ref<Goods>("tea", closed)));
    CHECK_FALSE(goodsNamed(closed.galaxy, closed.chart, "tar"));
}

TEST_CASE("nothing is ever free, and what is not sold is never in stock") {
    const game::Content& content =
        test::withPack("[economies.spa.makes]\nbrine = 255\nmoth_wings = 90");
    const auto spa = test::ref<Economy>("spa", content);
    const Market market = marketOnArrival(content.galaxy, content.chart, spa, 255);
    CHECK(priceOf(content.galaxy, test::ref<Goods>("brine", content), spa, 0) == Credits{1});
    CHECK(market.stock[test::ref<Goods>("brine", content)] == mostStock);
    CHECK(market.stock[test::ref<Goods>("moth_wings", content)] == 0);
}

TEST_CASE("in the Shoals no one cargo is best, and most lanes between different trades pay") {
    const Chart& chart = test::standard().chart;
    std::map<Ref<Goods>, int> timesBest;
    int lanes = 0;
    int paying = 0;
    for (const Ref<Economy> from : chart.economies) {
        for (const Ref<Economy> to : chart.economies) {
            if (from == to) continue;
            const auto [margin, goods] = bestCargo(chart, from, to);
            ++timesBest[goods];
            ++lanes;
            paying += margin >= credits(10) ? 1 : 0;
        }
    }
    CHECK(timesBest.size() >= 9);
    for (const auto& [goods, times] : timesBest)
        CHECK(times * 4 <= lanes);
    CHECK(paying * 4 >= lanes * 3);
}

TEST_CASE("deals are of what is in stock, to neighbours, and the widest margin comes first") {
    const game::Content& content = test::standard();
    const Chart& chart = content.chart;
    const Market market = openingMarket(content.galaxy, chart);
    const auto deals =
        dealsFrom(chart, chart.start,
                  test::pricesOf(content.galaxy, chart[chart.start].economy, market.fluctuation),
                  market.stock);
    REQUIRE_FALSE(deals.empty());
    CHECK(std::ranges::is_sorted(deals, std::greater{}, &Deal::margin));
    for (const Deal& deal : deals) {
        CHECK(deal.margin() > Credits{});
        CHECK(deal.jump.distance <= chart.tank);
        CHECK(market.stock[deal.goods] > 0);
    }
}

TEST_CASE("most honest goods are in stock at the first harbour") {
    const game::Content& content = test::standard();
    const Market market = openingMarket(content.galaxy, content.chart);
    const auto stocked = std::ranges::count_if(
        content.chart.staples, [&](Ref<Goods> goods) { return market.stock[goods] > 0; });
    CHECK(stocked * 2 > std::ssize(content.chart.staples));
}

TEST_CASE("goods are called cheap only where they are, and dear only where they are") {
    const game::Content& content = test::withPack(R"([charts.shoals]
        goods = ["tea", "kelp"]
        economies = ["tea_terraces", "kelp_beds"])");
    const Chart& chart = content.chart;
    const auto terraces = std::ranges::find(
        chart.systems, test::ref<Economy>("tea_terraces", content), &System::economy);
    CHECK(std::ranges::count(cheapAt(chart, terraces->id), test::ref<Goods>("tea", content)) == 1);
    CHECK(std::ranges::count(dearAt(chart, terraces->id), test::ref<Goods>("kelp", content)) == 1);
    for (const Ref<Goods> goods : cheapAt(chart, terraces->id))
        CHECK(std::ranges::count(dearAt(chart, terraces->id), goods) == 0);
}

TEST_CASE("goods are named as people type them") {
    const game::Content& content = test::standard();
    const auto meant = [&](std::string_view typed) {
        return goodsNamed(content.galaxy, content.chart, typed);
    };
    for (const Goods& row : content.galaxy.goods) {
        CHECK(meant(row.id) == content.galaxy.goods.refTo(row));
        CHECK(meant(row.title) == content.galaxy.goods.refTo(row));
    }
    for (const char* typed : {"SMOKED-EEL", "smoked eels", "eel", "Eels", "smo"})
        CHECK(meant(typed) == test::ref<Goods>("smoked_eel"));
    for (const char* typed : {"", "k", "ke", "kelpie", "!!!"})
        CHECK_FALSE(meant(typed));
}

TEST_CASE("money, distance and amounts read as people write them") {
    const Chart& chart = test::standard().chart;
    CHECK(chart.textOf(Credits{0}) == "0.0 groats");
    CHECK(chart.textOf(Credits{-4}) == "-0.4 groats");
    CHECK(chart.textOf(Credits{9999}) == "999.9 groats");
    CHECK(chart.textOf(Credits{12'345'678}) == "1,234,567.8 groats");
    CHECK(chart.textOf(chart.tank) == "12.0 lg");
    CHECK(amountOf(Goods{.unit = "kg"}, 12) == "12 kg");
}

} // namespace twinwake::galaxy
