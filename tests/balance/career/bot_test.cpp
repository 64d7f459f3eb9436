#include "support/careers.hpp"
#include "twinwake/game/bot.hpp"

#include <doctest/doctest.h>

using namespace twinwake;
using namespace twinwake::game;

TEST_CASE("the bot ends 50 jumps richer, with no invariant broken on the way") {
    const Rules& rules = storage::builtInRules(storage::RuleSet::Classic);
    int richer = 0;
    for (std::uint64_t seed = 1; seed <= 10; ++seed) {
        Bot bot{seed, rules};
        for (int dockings = 0; dockings < 50;)
            if (!bot.makeRun()) ++dockings;
        const Commander& commander = bot.career().commander;
        if (commander.cash > Commander{}.cash) ++richer;
        CHECK(commander.kills > 0);
        CHECK(commander.ship != Commander{}.ship);
    }
    CHECK(richer >= 8);
}

TEST_CASE("a new commander's first voyage to a safe neighbour nearly always arrives") {
    const Rules& rules = storage::builtInRules(storage::RuleSet::Classic);
    int arrivals = 0;
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        Career career = beginCareer({}, seed, rules);
        if (!travel(career, test::systemCalled(seed % 2 == 0 ? "Diso" : "Leesti"), rules))
            ++arrivals;
    }
    CHECK(arrivals >= 93);
}
