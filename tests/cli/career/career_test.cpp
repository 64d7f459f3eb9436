#include "cli/sim.hpp"
#include "support/careers.hpp"
#include "twinwake/files/files.hpp"

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

using namespace twinwake;

namespace {

std::vector<nlohmann::json> linesOf(const test::SimResult& result) {
    REQUIRE(result.status == 0);
    std::vector<nlohmann::json> lines;
    std::istringstream out{result.out};
    for (std::string line; std::getline(out, line);)
        lines.push_back(nlohmann::json::parse(line));
    return lines;
}

std::vector<nlohmann::json> play(const std::string& script, std::vector<std::string> flags = {}) {
    flags.insert(flags.begin(), {"career", "--script", "-"});
    return linesOf(test::sim(test::ScratchFolder{}, flags, script));
}

nlohmann::json rowWithId(const nlohmann::json& rows, std::string_view id) {
    for (const nlohmann::json& row : rows)
        if (row["id"].get<std::string>() == id) return row;
    return nullptr;
}

/// Flags that add a pack of these rows.
std::vector<std::string> packFlags(const test::ScratchFolder& folder, const std::string& toml) {
    writeFile(folder.path() / "pack.toml", "version = 1\nid = \"jobs\"\ntitle = \"Jobs\"\n" + toml);
    return {"--pack", folder.path().string()};
}

std::string nearestPort() {
    return test::standard().chart[test::firstJump().to].name;
}

} // namespace

TEST_CASE("a script buys, travels, sells, saves and loads") {
    const auto lines = play("market\nbuy brine 3\nsave Ada Byron\ntravel " + nearestPort() +
                            "\nsell BRINE 3\nfuel\nequip missiles\nload Ada Byron\n");
    REQUIRE(lines.size() == 8);
    for (const auto& line : lines)
        CHECK(line["ok"] == true);
    const int fuelUsed = test::firstJump().distance.raw;
    CHECK(lines[0]["credits"] == 2400);
    CHECK(lines[0]["hull"] == "coble");
    CHECK(lines[0]["mission"] == "none");
    CHECK(lines[1]["credits"] ==
          2400 - 3 * rowWithId(lines[0]["market"], "brine")["price"].get<int>());
    CHECK(lines[1]["cargo"].size() == lines[0]["market"].size());
    CHECK(lines[3]["system"] == nearestPort());
    CHECK(lines[3]["docked"] == true);
    CHECK(lines[3]["fuel"] == 120 - fuelUsed);
    CHECK(lines[3]["ticks"] > 0);
    CHECK(lines[5]["credits"] == lines[4]["credits"].get<int>() - 2 * fuelUsed);
    CHECK(lines[6]["credits"] == lines[5]["credits"].get<int>() - 440);
    CHECK(lines[7] == lines[2]);
}

TEST_CASE("a refused command says why, changes nothing, and the script goes on") {
    auto lines = play("status\nbuy tea 999\nbuy tea -1\nbuy tea 99999999999\nbuy tea\nbuy air 1\n"
                      "sell tea 1\nequip saloon\nequip bolt roof\nequip missiles rear\nequip\n"
                      "travel Nowhere\nload nobody\nsave\ndance\n\xFF\xFE\nhull hoy\nhull yacht\n"
                      "accept douse\naccept nothing\nabandon mailbag\nfine\nrefuel 5\nrefuel x\n"
                      "cross\ncourse Nowhere\njobs now\n");
    REQUIRE(lines.size() == 27);
    for (std::size_t i = 1; i < lines.size(); ++i) {
        CAPTURE(i);
        CHECK(lines[i]["ok"] == false);
        CHECK(lines[i]["error"].get<std::string>().size() > 10);
        lines[i]["ok"] = true;
        lines[i]["error"] = nullptr;
        CHECK(lines[i] == lines[0]);
    }
}

TEST_CASE("a script as people save it plays like a clean one") {
    CHECK(play("\xEF\xBB\xBF# Shopping\r\n\r\n  BUY\tSmoked Eel  2 \r\nsell \"smoked_eel\" 1") ==
          play("buy smoked_eel 2\nsell smoked_eel 1\n"));
    CHECK(play("buy kelp 2 # cheap\rsell kelp 1\r") == play("buy kelp 2\nsell kelp 1\n"));
}

TEST_CASE("a script lists the yard and the chandler's, and trades a hull in") {
    const auto lines = play("hulls\nhull dory\nequip deck nets\noutfits\n");
    CHECK(rowWithId(lines[0]["hulls"], "dory")["cost"] == 15'000 - 18'000);
    CHECK(lines[1]["hull"] == "dory");
    CHECK(lines[1]["credits"] == 2'400 + 3'000);
    CHECK(rowWithId(lines[3]["outfits"], "deck_nets")["aboard"] == 1);
}

TEST_CASE("a pack's job is offered, can be given up, and is paid on docking") {
    const test::ScratchFolder pack;
    const auto flags = packFlags(
        pack,
        "[missions.letter]\ntitle = \"A letter\"\nboard = true\nto = { jumps = 1 }\npay = 777");
    const auto offered = play("jobs\naccept letter\nlog\nabandon letter\nlog\n", flags);
    const nlohmann::json job = rowWithId(offered[0]["jobs"], "letter");
    CHECK(job["pay"] == 7'770);
    CHECK(offered[2]["log"] == nlohmann::json::array({job}));
    CHECK(offered[4]["log"].empty());

    const auto done = play("accept letter\ntravel " + job["to"].get<std::string>(), flags).back();
    CHECK(done["jobs_done"] == 1);
    CHECK(done["credits"] >= 2'400 + 7'770);
}

TEST_CASE("the bot follows a story to its end, and stops there") {
    const test::ScratchFolder pack;
    std::vector<std::string> command = packFlags(pack, R"(
        missions.ticket = { when = { after = ["ticket"] } }
        missions.one = { title = "One", board = true, story = true, to = { jumps = 2 } }
        missions.two = { like = "one", when = { after = ["one"] }, to = { jumps = 1 } })");
    command.insert(command.end(), {"career", "--bot", "--story", "--jumps", "20"});
    const nlohmann::json last = linesOf(test::sim(command)).back();
    CHECK(last["story_done"] == 2);
    CHECK(last["story_total"] == 2);
    CHECK(last["jumps"] == 3);
}

TEST_CASE("a career may be on a chart of any seed") {
    const auto startOf = [](const char* seed) {
        return play("status", {"--chart", "shoals", "--chart-seed", seed})[0]["system"];
    };
    CHECK(startOf("7") == startOf("7"));
    CHECK(startOf("7") != startOf("18446744073709551615"));
    CHECK(test::sim({"career", "--bot", "--chart-seed", "-1"}).status == 2);
    CHECK(test::sim({"career", "--bot", "--chart", "nowhere"}).status != 0);
}

TEST_CASE("a recorded career verifies") {
    const test::ScratchFolder folder;
    const std::string file = (folder.path() / "bot.replay").string();
    CHECK(test::sim({"career", "--bot", "--jumps", "1", "--record", file}).status == 0);
    CHECK(test::sim({"replay", file}).status == 0);
}

TEST_CASE("a script that cannot be read is refused by name and place") {
    const test::ScratchFolder folder;
    const std::string file = (folder.path() / "trip.txt").string();
    CHECK(test::sim({"career", "--script", file}).err.find("trip.txt") != std::string::npos);
    writeFile(file, "status\n" + std::string(70'000, 'x'));
    const test::SimResult result = test::sim({"career", "--script", file});
    CHECK(result.status == 1);
    CHECK(result.err.find("line 2") != std::string::npos);
    CHECK(test::sim({"career"}).status != 0);
}

TEST_CASE("the bot prints a line for each docking, the same for the same seed") {
    const std::vector<std::string> command{"career", "--bot", "--jumps", "3", "--seed", "4"};
    const auto lines = linesOf(test::sim(command));
    CHECK(std::ranges::count_if(lines, [](const auto& line) { return line["docked"] == true; }) ==
          3);
    CHECK(lines == linesOf(test::sim(command)));
}

TEST_CASE("where no run can succeed, the bot gives up and says why") {
    const test::ScratchFolder data;
    data.write("packs/doom/pack.toml", R"(
        id = "doom"
        hulls.gaff = { gun_damage = 2000, energy = 2000 }
        [encounters.doom]
        waters = ["open", "harbour"]
        weight = 10000
        ships = [{ from = "ahead", least = 4, most = 4, spawns = [{ hull = "gaff", least_aggression = 63 }] }]
    )");
    const test::SimResult result = test::sim(data, {"career", "--bot", "--jumps", "50"});
    CHECK(result.status == 1);
    CHECK(result.err.find("The bot gives up") != std::string::npos);
    CHECK(result.err.find("Shot down by a Gaff") != std::string::npos);
}
