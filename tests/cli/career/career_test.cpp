#include "cli/sim.hpp"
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

std::vector<nlohmann::json> play(const std::string& script) {
    return linesOf(test::sim(test::ScratchFolder{}, {"career", "--script", "-"}, script));
}

} // namespace

TEST_CASE("a script buys, travels, sells, saves and loads") {
    const auto lines =
        play("status\nbuy food 10\nsave Ada Byron\ntravel leesti\nsell FOOD 10\nfuel\n"
             "equip missile\nload Ada Byron\n");
    REQUIRE(lines.size() == 8);
    for (const auto& line : lines)
        CHECK(line["ok"] == true);
    CHECK(lines[0]["credits"] == 1000);
    CHECK(lines[1]["credits"] == 1000 - 360);
    CHECK(lines[1]["cargo"].size() == 17);
    CHECK(lines[3]["system"] == "Leesti");
    CHECK(lines[3]["docked"] == true);
    CHECK(lines[3]["fuel"] == 70 - 38);
    CHECK(lines[4]["credits"] > 1000);
    CHECK(lines[5]["credits"] == lines[4]["credits"].get<int>() - 76);
    CHECK(lines[7] == lines[2]);
}

TEST_CASE("a refused command says why, changes nothing, and the script goes on") {
    auto lines =
        play("status\nbuy food 17\nbuy food -1\nbuy food 99999999999\nbuy food\nbuy air 1\n"
             "sell furs 1\nequip ecm\nequip pulse laser roof\nequip missile rear\nequip\n"
             "travel Lave\ntravel Xeer\ntravel Nowhere\nload nobody\nsave\ndance\n\xFF\xFE\n");
    REQUIRE(lines.size() == 18);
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
    CHECK(play("\xEF\xBB\xBF# Shopping\r\n\r\n  BUY\tLiquor/Wines  2 \r\nsell \"wines\" 1") ==
          play("buy liquor 2\nsell liquor 1\n"));
    CHECK(play("buy food 2 # cheap\rsell food 1\r") == play("buy food 2\nsell food 1\n"));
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
