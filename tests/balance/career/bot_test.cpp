#include "support/careers.hpp"
#include "twinwake/game/bot.hpp"
#include "twinwake/game/station.hpp"
#include "twinwake/game/story.hpp"
#include "twinwake/game/trade_runs.hpp"

#include <doctest/doctest.h>

#include <map>

// A sample of what tools/measure-career measures at length.

namespace twinwake::game {
namespace {

struct Played {
    Runner runner;
    Bot bot;
    const Commander& commander = runner.state<Career>().commander;

    explicit Played(std::uint64_t seed, BotPlan plan = {})
        : runner{test::shared(test::standard()), CareerSetup{test::skipper(), seed}},
          bot{runner, plan} {}

    void play(int voyages) {
        for (int run = 0; run < voyages; ++run)
            static_cast<void>(bot.makeRun());
    }
};

} // namespace

TEST_CASE("no cargo is the best legal buy in more than a quarter of the systems") {
    const Content& content = test::standard();
    std::map<std::string, int> best;
    int systems = 0;
    Commander commander = test::skipper();
    commander.cash = galaxy::credits(3'000);
    for (const galaxy::System& system : content.chart.systemsOf(1)) {
        commander.system = system.id;
        enterMarket(commander, static_cast<std::uint8_t>(system.id.index * 37), content);
        const auto runs = tradeRuns(commander, content, {[](const auto&...) { return false; }});
        ++systems;
        if (runs.empty()) continue;
        const auto outlay = [&](const TradeRun::Lot& lot) {
            return priceHere(commander, lot.goods, content) * lot.amount;
        };
        ++best[content.galaxy.goods[std::ranges::max(runs[0].lots, {}, outlay).goods].id];
    }
    CHECK(best.size() >= 8);
    for (const auto& entry : best) {
        MESSAGE(entry.first, ": ", entry.second, " of ", systems);
        CHECK(entry.second * 4 <= systems);
    }
}

TEST_CASE("the bot soon has an outfit and then a new hull, and is seldom lost at first") {
    int deaths = 0;
    for (std::uint64_t seed = 501; seed <= 504; ++seed) {
        CAPTURE(seed);
        Played career{seed};
        career.play(4); // It shops before it leaves, so the fourth spends what three have made.
        CHECK(career.commander.boat.outfits != test::skipper().boat.outfits);
        career.play(6);
        deaths += career.commander.deaths;
        career.play(20);
        CHECK(career.commander.boat.hull != test::skipper().boat.hull);
    }
    CHECK(deaths <= 2);
}

TEST_CASE("the bot finishes the story by each branch") {
    for (const auto& [branch, ending] : {std::pair{0, "first_rota"}, std::pair{1, "morning"}}) {
        Played career{505, {.story = true, .branch = branch}};
        const Ref<Mission> last = test::ref<Mission>(ending);
        for (int run = 0; run < 400 && !hasDone(career.commander, last); ++run)
            career.play(1);
        CHECK(hasDone(career.commander, last));
        CHECK(storyOf(career.commander, test::standard()).done >= 20);
    }
}

TEST_CASE("a new skipper's first voyage nearly always arrives, and takes under 90 seconds") {
    int quick = 0;
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        Played career{seed};
        if (!travel(career.runner, test::firstJump().to) && career.runner.now() < seconds(90))
            ++quick;
    }
    CHECK(quick >= 57);
}

} // namespace twinwake::game
