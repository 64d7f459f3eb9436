#include "sim.hpp"
#include "support/recordings.hpp"
#include "twinwake/storage/replay_file.hpp"

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

namespace twinwake::cli {
namespace {

using nlohmann::json;

json printed(const std::vector<std::string>& arguments) {
    const test::SimResult result = test::sim(arguments);
    REQUIRE_MESSAGE(result.status == 0, result.err);
    return json::parse(result.out);
}

std::filesystem::path examples() {
    return test::fixture("../../examples/scenarios");
}

TEST_CASE("replay gives the ticks and the hash of the duel that was recorded") {
    const test::ScratchFolder folder;
    const std::string file = (folder.path() / "new folder/a.replay").string();
    const json played = printed({"duel", "--seed", "4", "--swap-seats", "--record", file});
    const json replayed = printed({"replay", file});
    CHECK(replayed["ticks"] == played["ticks"]);
    CHECK(replayed["hash"] == played["hash"]);
    CHECK(replayed["verified"] == true);

    const test::SimResult several = test::sim({"duel", "--games", "2", "--record", file});
    CHECK(several.status == 1);
    CHECK(several.err.find("a replay holds one game") != std::string::npos);
}

TEST_CASE("replay refuses a recording that diverges, naming the tick") {
    const test::ScratchFolder folder;
    const game::Recording recording = test::nudged(test::recordedNoise(Ticks{100}), Ticks{77});
    storage::writeReplay(folder.path() / "a.replay", recording);
    const test::SimResult result = test::sim({"replay", (folder.path() / "a.replay").string()});
    CHECK(result.status == 1);
    CHECK(result.out.empty());
    CHECK(result.err.find("a.replay: tick 77: the game diverges") != std::string::npos);
}

TEST_CASE("replay gives another simulation's figures as recorded, unverified") {
    const test::ScratchFolder folder;
    storage::Replay replay = storage::replayOf(test::recordedNoise(Ticks{30}));
    ++replay.simulation;
    const json replayed =
        printed({"replay", folder.write("a.replay", packReplay(replay, "a")).string()});
    CHECK(replayed["verified"] == false);
    CHECK(replayed["ticks"] == 30);
}

TEST_CASE("a replay whose pack was edited is unverified, and one whose pack has gone names it") {
    const test::ScratchFolder data;
    const std::string file = (data.path() / "a.replay").string();
    const std::string head = "version = 1\nid = \"mod\"\ntitle = \"A mod\"\n";
    const auto pack = data.write("packs/mod/pack.toml", head);
    REQUIRE(test::sim(data, {"duel", "--record", file}).status == 0);

    data.write("packs/mod/pack.toml", head + "[weapons.bolt]\ndamage = 1\n");
    const test::SimResult edited = test::sim(data, {"replay", file});
    CHECK(edited.status == 0);
    CHECK(json::parse(edited.out)["verified"] == false);
    CHECK(edited.err.find("its packs have changed") != std::string::npos);

    std::filesystem::remove_all(pack.parent_path());
    const test::SimResult gone = test::sim(data, {"replay", file});
    CHECK(gone.status == 1);
    CHECK(gone.err.find("\"mod\"") != std::string::npos);
}

TEST_CASE("a scenario that was recorded replays to the hash that run gave") {
    const test::ScratchFolder folder;
    const std::string file = (folder.path() / "a.replay").string();
    const json played =
        printed({"run", (examples() / "ambush.toml").string(), "--ticks", "200", "--record", file});
    CHECK(printed({"replay", file})["hash"] == played["hash"]);
}

TEST_CASE("run gives every verdict, and each contact in its viewer's frame") {
    const json state = printed({"run", (examples() / "verdicts.toml").string(), "--ticks", "0"});
    std::vector<std::string> verdicts;
    for (const json& contact : state["views"][0]["contacts"])
        verdicts.push_back(contact["verdict"]);
    CHECK(verdicts ==
          std::vector<std::string>{"on screen", "dot", "off screen", "behind", "too far"});
    CHECK(state["ships"][2]["seat"].is_null());

    const json& viewer = state["ships"][1];
    const json& seen = state["views"][1]["contacts"][0]["position"];
    const std::array axes{"side", "roof", "nose"};
    for (std::size_t axis = 0; axis < axes.size(); ++axis) {
        double towardsOrigin = 0;
        for (std::size_t i = 0; i < 3; ++i)
            towardsOrigin -=
                viewer[axes[axis]][i].get<double>() * viewer["position"][i].get<double>();
        CHECK(seen[axis].get<double>() == doctest::Approx(towardsOrigin).epsilon(1e-9));
    }
}

TEST_CASE("run applies a scenario's inputs, and a picture changes nothing") {
    const test::ScratchFolder folder;
    const std::string scenario = (examples() / "gunnery.toml").string();
    const auto svg = folder.path() / "a.svg";
    const json state = printed({"run", scenario, "--ticks", "120", "--svg", svg.string()});
    CHECK(state["tick"] == 120);
    CHECK(state["ships"][0]["position"][2] == 15.0); // One unit a beat, for a second.
    CHECK(state["ships"][1]["front_shield"] < state["ships"][1]["aft_shield"]);
    CHECK(readFile(svg, 8 * megabyte).find("<svg") != std::string::npos);
    CHECK(printed({"run", scenario, "--ticks", "120"}) == state);
}

TEST_CASE("every example scenario runs") {
    for (const auto& entry : std::filesystem::directory_iterator{examples()})
        if (entry.is_regular_file())
            CHECK(printed({"run", entry.path().string(), "--ticks", "600"})["tick"] == 600);
}

} // namespace
} // namespace twinwake::cli
