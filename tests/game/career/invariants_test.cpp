#include "support/careers.hpp"
#include "twinwake/game/bot.hpp"

#include <doctest/doctest.h>

using namespace twinwake;
using namespace twinwake::game;

TEST_CASE("a short soak breaks no invariant") {
    Bot bot{5, storage::builtInRules(storage::RuleSet::Classic)};
    for (int run = 0; run < 12; ++run)
        CHECK_NOTHROW((void)bot.makeRun());
    CHECK(bot.career().commander.jumps >= 6);
}

TEST_CASE("the invariants notice cash, fuel, hold and slots going wrong") {
    const auto broken = [](auto spoil) {
        test::Sortie sortie;
        CHECK(!brokenInvariant(sortie.career));
        spoil(sortie);
        return brokenInvariant(sortie.career).has_value();
    };
    CHECK(broken([](test::Sortie& s) { s.career.commander.cash = {-1}; }));
    CHECK(broken([](test::Sortie& s) { s.career.commander.fuel = {71}; }));
    CHECK(broken([](test::Sortie& s) { s.career.commander.cargo[Goods::Food] = 21; }));
    CHECK(broken([](test::Sortie& s) {
        s.career.world.conditions.slotLimit = flight::maxShips;
        for (int rock = 0; rock < 19; ++rock)
            s.place(flight::ShipType::Boulder, {});
    }));
}
