#include "support/careers.hpp"
#include "twinwake/game/bot.hpp"
#include "twinwake/game/station.hpp"
#include "twinwake/game/trade_runs.hpp"

#include <doctest/doctest.h>

namespace twinwake::game {
namespace {

using galaxy::credits;

/// A skipper on the first day that some news of this kind is heard of.
std::pair<Commander, LocalNews> hearing(std::string_view tiding) {
    Commander commander = test::skipper();
    commander.luck = 7;
    for (;; ++commander.jumps)
        for (const LocalNews& item : newsNear(commander, test::standard()))
            if (item.tiding == test::ref<Tiding>(tiding)) return {commander, item};
}

CareerCommand anyDeal(Random& random, const Content& content) {
    const Ref<Goods> goods = random.pick(content.chart.goods);
    const Ref<Outfit> outfit = random.pick(outfitsOnSale(content));
    const Ref<flight::Hull> hull = random.pick(hullsOnSale(content));
    const auto seat = static_cast<flight::SeatIndex>(random.below(2));
    const int few = random.between(0, 2);
    return random.pick(std::vector<CareerCommand>{
        Buy{goods, random.between(1, 9)}, Sell{goods, random.between(1, 9)},
        Equip{outfit, random.pick(std::array{flight::View::Front, flight::View::Rear}), seat},
        Unfit{outfit, seat}, BuyHull{hull, few == 0, seat}, ChangeBoat{few, seat}, SellBoat{few},
        Give{1, credits(random.between(-9'000, 9'000))}, GiveUpJob{few}, AskRelief{}});
}

/// With the goods at what they would fetch here, and each bolt at what it would trade in for.
Credits crewsWorth(const Commander& commander, const Content& content) {
    Credits worth = worthOf(commander, content);
    for (const Ref<Goods> goods : content.chart.goods)
        worth += profitOn(commander, goods, content);
    std::vector boats = commander.laidUp;
    boats.insert(boats.end(), {commander.boat, commander.mates.at(0).boat});
    for (const Boat& boat : boats)
        worth += credits(195) * countAboard(boat, test::ref<Outfit>("bolt"), content);
    return worth;
}

} // namespace

TEST_CASE("each unit that is sold takes 1.2% off the next, down to 45%") {
    const Quote quote{credits(100)};
    CHECK(quote.next(test::standard(), 10) == credits(88));
    CHECK(quote.next(test::standard(), 500) == credits(45));
    CHECK(quote.toSell(5, test::standard()) == credits(500 - 12));
    CHECK(Quote{credits(100), 5}.toBuy(5, test::standard()) == credits(500 - 12));
}

TEST_CASE("a harbour is rid of 3% of what it was sold each day, and the chart remembers") {
    const Content& content = test::standard();
    const Ref<Goods> tea = test::ref<Goods>("tea");
    test::Mooring mooring;
    Commander& commander = mooring.commander();
    const galaxy::SystemId home = commander.system;
    const Credits fresh = priceHere(commander, tea, content);
    stow(commander, tea, 15);
    REQUIRE_FALSE(mooring.order(Sell{tea, 15}));
    CHECK(priceHere(commander, tea, content) == fresh * 82 / 100);

    CHECK(visitTo(commander, home) == nullptr);
    leaveMarket(commander, content);
    commander.jumps += 20;
    CHECK(priceSeen(commander, *visitTo(commander, home), tea, content) == fresh * 82 / 100);
    enterMarket(commander, 0, content);
    CHECK(commander.sold[tea] == 8); // 15 x 0.97^20 = 8.2
}

TEST_CASE("a shortage that is heard of is there on arrival, and ends on its day") {
    const Content& content = test::standard();
    auto [commander, news] = hearing("shortage");
    const Ref<Goods> goods = news.goods.value();
    const Credits usual = priceOf(content.galaxy, goods, content.chart[news.at].economy, 0);
    CHECK(reportOf(news, content).find(content.chart[news.at].name) != std::string::npos);
    commander.system = news.at;
    commander.jumps = news.lastDay;
    enterMarket(commander, 0, content);
    CHECK(priceHere(commander, goods, content) == usual * 155 / 100);
    CHECK(commander.market.stock[goods] == 0);
    const auto next = newsAt(commander, news.at, news.lastDay + 1, content);
    CHECK((!next || next->lastDay > news.lastDay));
}

TEST_CASE("a blockade meets every ship that arrives") {
    const auto [commander, news] = hearing("blockade");
    test::Sortie sortie{commander};
    sortie.commander().jumps = news.lastDay - 1;
    sortie.arriveAt(news.at);
    CHECK(tollAsked(sortie.career, sortie.content));
}

TEST_CASE("reloading deals the same market, board and news") {
    const Commander saved = test::Mooring{test::skipper(), 3}.commander();
    const auto arrival = [&](std::uint64_t sitting) {
        test::Sortie sortie{saved, sitting};
        sortie.run(seconds(static_cast<int>(sitting)));
        sortie.arriveAt(test::firstJump().to);
        sortie.commander().ticksPlayed = 0;
        return std::pair{sortie.commander().market, jobBoard(sortie.commander(), sortie.content)};
    };
    CHECK(arrival(1) == arrival(2));
}

TEST_CASE("no run of deals in one harbour leaves a crew worth more") {
    const Content& content = test::standard();
    Random random = Random::stream(18);
    int made = 0;
    for (int trial = 0; trial < 12; ++trial) {
        Commander commander = test::skipper();
        commander.system = random.pick(content.chart.systemsOf(1)).id;
        commander.cash = credits(200'000);
        commander.goodwill.values.fill(mostGoodwill);
        enterMarket(commander, static_cast<std::uint8_t>(random.below(256)), content);
        test::Mooring mooring{commander};
        REQUIRE_FALSE(mooring.order(Join{1}));
        for (int deal = 0; deal < 400; ++deal) {
            const Credits before = crewsWorth(mooring.commander(), content);
            if (mooring.order(anyDeal(random, content))) continue;
            ++made;
            REQUIRE(crewsWorth(mooring.commander(), content) <= before);
        }
    }
    CHECK(made > 1'000);
}

TEST_CASE("a run takes on the jobs that go its way, and fills what is left of the hold") {
    const Content& content = test::standard();
    Commander commander = test::skipper();
    commander.cash = credits(50'000);
    int jobs = 0;
    for (const TradeRun& run : tradeRuns(commander, content)) {
        test::Mooring mooring{commander};
        for (const Job& job : run.jobs)
            CHECK(mooring.reply(AcceptJob{job.mission}) == "done");
        for (const TradeRun::Lot& lot : run.lots)
            CHECK(mooring.reply(Buy{lot.goods, lot.amount}) == "done");
        CHECK(mooring.commander().cash == commander.cash - run.cost);
        jobs += static_cast<int>(run.jobs.size());
    }
    CHECK(jobs > 0);
}

} // namespace twinwake::game
