#include "support/careers.hpp"
#include "twinwake/game/station.hpp"

#include <doctest/doctest.h>

namespace twinwake::game {
namespace {

using galaxy::credits;

test::Sortie wrecked(const Commander& commander) {
    test::Sortie sortie{commander};
    sortie.arriveAt(test::firstJump().to);
    sortie.own().pose.position = sortie.career.bodies.value().planet;
    sortie.runUntilDown();
    return sortie;
}

} // namespace

TEST_CASE("a lost ship is towed in for 8% of its worth, and never more than half the cash") {
    // A Coble would fetch 1,800.
    for (const auto& [cash, left] : {std::pair{1'000, 856}, std::pair{100, 50}}) {
        Commander commander = test::skipper();
        commander.cash = credits(cash);
        stow(commander, test::ref<Goods>("tea"), 3);
        for (const std::string_view id : {"piano", "wreck"})
            assignJob(commander, test::ref<Mission>(id), commander.system, test::standard());
        test::Sortie sortie = wrecked(commander);
        REQUIRE_FALSE(sortie.order(Restart{}));
        CHECK(sortie.career.phase == Phase::Docked);
        CHECK(sortie.commander().system == test::firstJump().to);
        CHECK(sortie.commander().cash == credits(left));
        CHECK(sortie.commander().boat == commander.boat);
        CHECK(holdUsed(sortie.commander(), sortie.content) == 0);
        CHECK(sortie.commander().jobs == Jobs{commander.jobs[1]});
    }
}

TEST_CASE("a skipper who chose to be mortal never sails again") {
    Commander commander = test::skipper();
    commander.fate = Fate::Mortal;
    test::Sortie sortie = wrecked(commander);
    CHECK(sortie.commander().fate == Fate::Drowned);
    CHECK(refusedFor(test::Mooring{sortie.commander()}.order(Launch{}), Hindrance::Drowned));
}

TEST_CASE("the wardens fill the tank only of a skipper who cannot pay to leave") {
    test::Mooring mooring;
    Commander& commander = mooring.commander();
    commander.fuel = {};
    CHECK(refusedFor(mooring.order(AskRelief{}), Hindrance::NotBroke));
    commander.cash = {};
    stow(commander, test::ref<Goods>("tea"), 10);
    CHECK(refusedFor(mooring.order(AskRelief{}), Hindrance::NotBroke));
    unload(commander, test::ref<Goods>("tea"), 10);
    CHECK_FALSE(mooring.order(AskRelief{}));
    CHECK(commander.fuel == mooring.content.chart.tank);
    CHECK(offerOf(test::ref<Mission>("mailbag"), commander, mooring.content));
}

} // namespace twinwake::game
