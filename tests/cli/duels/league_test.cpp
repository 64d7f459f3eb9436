#include "duels/ratings.hpp"
#include "sim.hpp"
#include "twinwake/sim.hpp"

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

#include <cmath>

namespace twinwake::cli {

TEST_CASE("ratings follow the Elo scale, and their uncertainty the binomial's") {
    // With the pairing's one drawn game, that is 100 to 10.
    game::Standings standings{2};
    for (int game = 0; game < 109; ++game) {
        const std::optional<int> winner =
            game == 0 ? std::nullopt : std::optional{game < 100 ? 0 : 1};
        standings.add({{0, 1}}, {winner});
    }
    const std::vector<Rating> ratings = ratingsOf(standings);
    CHECK(ratings[0].value == doctest::Approx(1'700));
    CHECK(ratings[1].value == doctest::Approx(1'300));
    // The log of the odds has a variance of 1/100 + 1/10, and each rating is half of it.
    CHECK(ratings[0].plusOrMinus ==
          doctest::Approx(1.96 * 400 / std::log(10) * std::sqrt(0.11) / 2));
}

#ifndef _WIN32

namespace {

const std::string looping =
    R"(exec:sh -c 'while read -r line; do echo {\"pitch\":0.5,\"fire\":1}; done')";

} // namespace

TEST_CASE("a program plays the game that the library plays with the same controls") {
    const auto pilot = [](const sim::Game&, int) {
        return sim::Controls{.pitch = 0.5, .fire = true};
    };
    sim::Game game{{.seed = 4, .entrants = {{.pilot = pilot}, {.computer = "ace"}}}};
    game.play();
    const test::SimResult played =
        test::sim({"duel", "--seed", "4", "--p1", looping, "--p2", "ace"});
    CHECK(nlohmann::json::parse(played.out)["hash"] == hashText(game.hash()));
}

TEST_CASE("a league takes programs, rates everyone and keeps replays") {
    const test::ScratchFolder data;
    const test::SimResult result =
        test::sim(data, {"tournament", "--only", "--enter", looping, "--enter", "9", "--games", "2",
                         "--format", "json", "--record", (data.path() / "league").string()});
    REQUIRE_MESSAGE(result.status == 0, result.err);
    const auto table = nlohmann::json::parse(result.out);
    REQUIRE(table.size() == 2);
    CHECK(table[0]["name"] == "program1");
    CHECK(table[0]["rating"] < table[1]["rating"]);
    CHECK(table[0]["plus_or_minus"] > 100);
    CHECK(test::sim({"replay", (data.path() / "league/program1-9-2.replay").string()}).status == 0);
}

TEST_CASE("a program that fails ends the run with status 1") {
    const test::SimResult result = test::sim({"invasion", "--lamp", "calm", "--p1", "exec:false"});
    CHECK(result.status == 1);
    CHECK(result.err.find("seat 1's program \"false\" exited with status 1") != std::string::npos);
}

#endif

} // namespace twinwake::cli
