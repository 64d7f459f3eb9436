#include "bench/fights.hpp"
#include "sim.hpp"
#include "support/content.hpp"

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

namespace twinwake::cli {

TEST_CASE("bench does as many iterations as it is asked, of every scene or of one") {
    const auto all =
        nlohmann::json::parse(test::sim({"bench", "--iterations", "2", "--format", "json"}).out);
    CHECK(all.size() >= 2);
    for (const auto& row : all)
        CHECK(row["iterations"] == 2);
    CHECK(
        nlohmann::json::parse(
            test::sim({"bench", "--scene", "Fight12", "--iterations", "1", "--format", "json"}).out)
            .size() == 1);
    CHECK(test::sim({"bench", "--scene", "nothing"}).status == 2);
}

TEST_CASE("in the staged fights everyone stays alive, and both sides fire") {
    const game::SharedContent content = test::shared(test::classic());
    for (StagedFight fight : {StagedFight{content, 1, 12}, StagedFight::fullBattle(content)}) {
        const auto players = std::ssize(fight.world().seats);
        const auto hostiles = players == 1 ? 12 : 60;
        std::array<int, 2> shots{};
        while (fight.world().tick < StagedFight::length) {
            fight.tick();
            for (const flight::Event& event : fight.events())
                if (event.kind == flight::EventKind::InstantShotFired)
                    ++shots[event.subject.seat ? 1 : 0];
        }
        CHECK(std::ranges::count_if(fight.world().ships, &flight::Ship::flying) ==
              players + hostiles);
        CHECK(shots[0] >= hostiles);
        CHECK(shots[1] >= players * 3);
        fight.tick();
        CHECK(fight.world().tick == oneTick);
    }
}

} // namespace twinwake::cli
