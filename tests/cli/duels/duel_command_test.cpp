#include "sim.hpp"

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

namespace twinwake::cli {
namespace {

using nlohmann::json;
using test::sim;

std::vector<json> gamesOf(const std::vector<std::string>& arguments) {
    const test::SimResult result = sim(arguments);
    REQUIRE(result.status == 0);
    std::vector<json> games;
    std::istringstream lines{result.out};
    for (std::string line; std::getline(lines, line);)
        games.push_back(json::parse(line));
    return games;
}

} // namespace

TEST_CASE("duel prints a line for each game, in seed order, whatever --jobs says") {
    const auto games =
        gamesOf({"duel", "--seed", "41", "--games", "5", "--p2", "IDLE", "--jobs", "3"});
    REQUIRE(games.size() == 5);
    for (std::size_t index = 0; index < games.size(); ++index) {
        CHECK(games[index]["seed"] == 41 + index);
        CHECK(games[index]["winner"] == 1);
        CHECK(games[index]["hits"][0] > 0);
        CHECK(games[index]["hits"][1] == 0);
    }
    CHECK(games ==
          gamesOf({"duel", "--seed", "41", "--games", "5", "--p2", "idle", "--jobs", "1"}));
    CHECK(games[2] == gamesOf({"duel", "--seed", "43", "--p2", "idle"})[0]);
}

TEST_CASE("--swap-seats exchanges the winner and the hits") {
    const json game = gamesOf({"duel", "--p1", "ace", "--p2", "rookie"})[0];
    const json swapped = gamesOf({"duel", "--p1", "ace", "--p2", "rookie", "--swap-seats"})[0];
    CHECK(game["winner"] == 1);
    CHECK(swapped["winner"] == 2);
    CHECK(swapped["ticks"] == game["ticks"]);
    CHECK(swapped["hits"] == json{game["hits"][1], game["hits"][0]});
}

TEST_CASE("duel takes more seats, teams, hulls, weapons, an arena and a hit target") {
    const json game =
        gamesOf({"duel", "--p1", "idle", "--p3", "idle", "--team3", "1", "--team4", "2", "--hull2",
                 "Gig", "--weapon4", "auger", "--arena", "Ring Reef", "--hits", "10"})[0];
    CHECK(game["hits"].size() == 4);
    CHECK(game["winners"] == json{2, 4});
    CHECK(game["cause"] == "hits");
}

TEST_CASE("duel and tournament refuse what they cannot play, and say why") {
    const auto refusal = [](const std::vector<std::string>& arguments, const char* cause) {
        const test::SimResult result = sim(arguments);
        return result.status != 0 && result.out.empty() &&
               result.err.find(cause) != std::string::npos;
    };
    CHECK(refusal({"duel", "--p1", "maverick"}, "is not one of idle, turret"));
    CHECK(refusal({"duel", "--hull1", "missile"}, "coble"));
    CHECK(refusal({"duel", "--weapon2", "harpon"}, "harpoon"));
    CHECK(refusal({"duel", "--mode", "invasion"}, "last_ship"));
    CHECK(refusal({"duel", "--games", "0"}, "--games"));
    CHECK(refusal({"duel", "--team2", "1"}, "needs two teams"));
    CHECK(refusal({"duel", "--rules", "nowhere.toml"}, "nowhere.toml"));
    CHECK(refusal({"tournament", "planets"}, "is not one of pilots, hulls, weapons"));
}

TEST_CASE("a tournament accounts for every game, whatever --jobs says") {
    const auto held = [](const char* jobs) {
        return sim({"tournament", "weapons", "--games", "2", "--format", "json", "--jobs", jobs});
    };
    const test::SimResult result = held("1");
    CHECK(result.out == held("4").out);
    constexpr int weapons = 6;
    constexpr int games = weapons * (weapons - 1);

    int halves = 0;
    const json table = json::parse(result.out);
    for (const json& row : table) {
        CHECK(row["games"] == 2 * (weapons - 1));
        CHECK(row[row["name"].get<std::string>()].is_null());
        halves += 2 * row["wins"].get<int>() + row["draws"].get<int>();
    }
    CHECK(halves == 2 * games);
}

TEST_CASE("levels 3, 6, 8 and 10 are the rookie, the veteran, the expert and the ace") {
    CHECK(gamesOf({"duel", "--p1", "3", "--p2", "6", "--p3", "8", "--p4", "10"}) ==
          gamesOf({"duel", "--p1", "rookie", "--p2", "veteran", "--p3", "expert", "--p4", "ace"}));
}

TEST_CASE("out_ticks is the time that each seat spent with nothing to fly") {
    const json game = gamesOf({"duel", "--mode", "last_ship", "--p2", "idle", "--p3", "idle"})[0];
    CHECK(game["out_ticks"][0] == 0);
    CHECK(std::min(game["out_ticks"][1], game["out_ticks"][2]) == 0);
    CHECK(std::max(game["out_ticks"][1], game["out_ticks"][2]) > 0);
}

TEST_CASE("a pack's hull flies, wherever --pack stands") {
    const test::ScratchFolder pack;
    const std::string folder =
        pack.write("pack.toml",
                   "version = 1\nid = 'darts'\ntitle = 'Darts'\n[hulls.dart]\nlike = 'coble'\n")
            .parent_path()
            .string();
    const json game = gamesOf({"duel", "--hull1", "dart", "--pack", folder})[0];
    CHECK(game["hits"] == gamesOf({"duel"})[0]["hits"]);
}

} // namespace twinwake::cli
