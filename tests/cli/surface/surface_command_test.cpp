#include "cli/sim.hpp"

#include <doctest/doctest.h>

namespace twinwake::test {

TEST_CASE("surface reports a round trip, and its recording verifies") {
    const ScratchFolder data;
    const std::string file = (data.path() / "trip.replay").string();
    const SimResult flown =
        sim(data, {"surface", "--planet", "SALTINGS", "--round-trip", "--record", file});
    REQUIRE(flown.status == 0);
    CHECK(flown.out.find("The Saltings") != std::string::npos);
    CHECK(flown.out.find("[]") != std::string::npos);

    const std::string hash = flown.out.substr(flown.out.rfind(':') + 1, 17);
    CHECK(sim(data, {"replay", file}).out.find(hash) != std::string::npos);
}

TEST_CASE("every game over a planet is flown by as many as it takes, recorded and verified") {
    const ScratchFolder data;
    const std::string file = (data.path() / "game.replay").string();
    for (const char* mode : {"duel", "race", "rescue"}) {
        const SimResult flown = sim(data, {"surface", "--mode", mode, "--seats", "4", "--pilot",
                                           "ace", "--ticks", "1500", "--record", file});
        REQUIRE(flown.status == 0);
        const std::string hash = flown.out.substr(flown.out.rfind(':') + 1, 17);
        CHECK(sim(data, {"replay", file}).out.find(hash) != std::string::npos);
    }
    const SimResult alone = sim({"surface", "--mode", "race", "--seats", "1"});
    CHECK(alone.status != 0);
    CHECK(alone.err.find("takes from 2 to 4") != std::string::npos);
}

TEST_CASE("surface refuses a planet that does not exist, and one picture of several games") {
    const SimResult lost = sim({"surface", "--planet", "Nowhere"});
    CHECK(lost.status == 1);
    CHECK(lost.err.find("no system \"Nowhere\"") != std::string::npos);
    CHECK(sim({"surface", "--games", "2", "--svg", "a.svg"}).status == 1);
}

} // namespace twinwake::test
