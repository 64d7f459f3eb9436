#include "support/careers.hpp"
#include "twinwake/game/bot.hpp"

#include <doctest/doctest.h>

namespace twinwake::game {

TEST_CASE("the bot ends 40 jumps richer and better fitted, and is seldom lost") {
    int deaths = 0;
    for (std::uint64_t seed = 1; seed <= 6; ++seed) {
        CAPTURE(seed);
        Runner runner{test::shared(test::standard()), CareerSetup{test::skipper(), seed}};
        const Commander& commander = runner.state<Career>().commander;
        Bot bot{runner};
        for (int run = 0; run < 80 && commander.jumps < 40; ++run)
            static_cast<void>(bot.makeRun());
        CHECK(commander.jumps == 40);
        CHECK(commander.cash > test::skipper().cash);
        CHECK(commander.kills > 0);
        CHECK(commander.jobsDone > 0);
        CHECK(commander.outfits != test::skipper().outfits);
        deaths += commander.deaths;
    }
    MESSAGE(deaths, " deaths in 240 jumps");
    CHECK(deaths < 24);
}

TEST_CASE("a new commander's first voyage nearly always arrives") {
    int arrivals = 0;
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        Runner runner{test::shared(test::standard()), CareerSetup{test::skipper(), seed}};
        if (!travel(runner, test::firstJump().to)) ++arrivals;
    }
    CHECK(arrivals >= 57);
}

} // namespace twinwake::game
