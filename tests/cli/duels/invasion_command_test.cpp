#include "sim.hpp"

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

namespace twinwake::cli {

TEST_CASE("an invasion plays headless, and its recording replays through the refits") {
    const test::ScratchFolder data;
    const std::string rules =
        data.write("steep.toml", "base = \"standard\"\n[invasion]\ngrowth = 60\n").string();
    const std::string file = (data.path() / "invasion.replay").string();
    const test::SimResult played =
        test::sim(data, {"invasion", "--p2", "rookie", "--rules", rules, "--record", file});
    REQUIRE(played.status == 0);
    const auto game = nlohmann::json::parse(played.out);
    CHECK(game["wave"] >= 2);
    CHECK(game["kills"].size() == 2);
    CHECK(game["score"] > game["points"][0].get<int>() + game["points"][1].get<int>());

    const test::SimResult replayed = test::sim(data, {"replay", file});
    REQUIRE(replayed.status == 0);
    CHECK(nlohmann::json::parse(replayed.out)["hash"] == game["hash"]);
    CHECK(nlohmann::json::parse(replayed.out)["ticks"] == game["ticks"]);
}

TEST_CASE("computer pilots win a short lamp defence, and it replays") {
    const test::ScratchFolder data;
    const std::string rules =
        data.write("short.toml", "version = 2\n[defence]\nfirst_wave = 6\nlast_wave = 1\n")
            .string();
    const std::string file = (data.path() / "defence.replay").string();
    const test::SimResult played = test::sim(
        data, {"invasion", "--lamp", "calm", "--seats", "2", "--rules", rules, "--record", file});
    REQUIRE(played.status == 0);
    const auto game = nlohmann::json::parse(played.out);
    CHECK(game["held"] == true);
    CHECK(nlohmann::json::parse(test::sim(data, {"replay", file}).out)["hash"] == game["hash"]);
    CHECK(test::sim(data, {"invasion", "--endless"}).status != 0);
}

} // namespace twinwake::cli
