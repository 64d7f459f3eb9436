#include "support/careers.hpp"
#include "twinwake/game/bot.hpp"

#include <doctest/doctest.h>

namespace twinwake::game {

TEST_CASE("a bot's career breaks no invariant, and replays to the same hash") {
    Runner runner{test::shared(test::standard()), CareerSetup{test::skipper(), 5}};
    runner.record({"Bot"});
    Bot bot{runner};
    for (int run = 0; run < 2; ++run)
        CHECK_FALSE(bot.makeRun());
    CHECK(runner.state<Career>().commander.jumps == 2);
    const Recording recording = runner.recording();
    CHECK(recording.hash == runner.hash());
    CHECK_FALSE(firstDivergence(recording));
}

TEST_CASE("a bot with no fuel and no cash finds the way out") {
    Commander pauper = test::skipper();
    pauper.cash = {};
    pauper.fuel = {};
    Runner runner{test::shared(test::standard()), CareerSetup{pauper}};
    Bot bot{runner};
    CHECK_FALSE(bot.makeRun());
    CHECK(runner.state<Career>().commander.cash > Credits{});
}

TEST_CASE("the invariants notice cash, fuel, hold and slots going wrong") {
    const auto broken = [](auto spoil) {
        test::Sortie sortie;
        CHECK_FALSE(brokenInvariant(sortie.career, sortie.content));
        spoil(sortie);
        return brokenInvariant(sortie.career, sortie.content).has_value();
    };
    CHECK(broken([](test::Sortie& s) { s.commander().cash = {-1}; }));
    CHECK(broken([](test::Sortie& s) { s.commander().fuel = {121}; }));
    CHECK(broken([](test::Sortie& s) { s.commander().cargo[test::ref<Goods>("kelp")] = 19; }));
    CHECK(broken([](test::Sortie& s) {
        s.career.world.conditions.slotLimit = flight::maxShips;
        for (int rock = 0; rock < 19; ++rock)
            s.place("cobble", {});
    }));
}

} // namespace twinwake::game
