#include "sim.hpp"

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

namespace twinwake::cli {

TEST_CASE("a cup plays headless, and each of its rounds replays") {
    const test::ScratchFolder data;
    const std::string rules =
        data.write("brief.toml", "version = 2\n[cup]\nlength_percent = 10\ndeciders = 0\n")
            .string();
    const std::filesystem::path folder = data.path() / "rounds";
    const test::SimResult played =
        test::sim(data, {"cup", "--seed", "4", "--rounds", "2", "--handicap2", "-3",
                         "--auto-handicap", "--rules", rules, "--record", folder.string()});
    REQUIRE_MESSAGE(played.status == 0, played.err);
    const auto cup = nlohmann::json::parse(played.out);
    const auto& rounds = cup["rounds"];
    REQUIRE(rounds.size() == 2);
    CHECK(rounds[0]["handicaps"] == nlohmann::json::array({0, -3}));
    CHECK(rounds[0]["mode"] != rounds[1]["mode"]);
    CHECK(cup["points"][0] ==
          rounds[0]["points"][0].get<int>() + rounds[1]["points"][0].get<int>());
    CHECK(cup["awards"].size() >= 2);

    for (const std::size_t round : {0, 1}) {
        const std::string name = "cup-4-round-0" + std::to_string(round + 1) + ".replay";
        const test::SimResult replayed = test::sim(data, {"replay", (folder / name).string()});
        REQUIRE(replayed.status == 0);
        CHECK(nlohmann::json::parse(replayed.out)["hash"] == rounds[round]["hash"]);
    }
}

TEST_CASE("a cup's flags state their limits") {
    CHECK(test::sim({"cup", "--rounds", "13"}).err.c_str() == doctest::Contains{"12"});
    CHECK(test::sim({"cup", "--handicap1", "9"}).err.c_str() == doctest::Contains{"-8"});
}

} // namespace twinwake::cli
