#include "sim.hpp"
#include "support/content.hpp"
#include "support/library.hpp"
#include "twinwake/storage/commander_file.hpp"

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

namespace twinwake::test {
namespace {

void writeMax(const std::string& file, int kills) {
    game::Commander max = newCommander(standard());
    max.name = "MAX";
    max.kills = kills;
    writeCommanderFile(bareLibrary(), file, {shared(standard()), max});
}

TEST_CASE("an import never silently replaces another commander") {
    const ScratchFolder data;
    const std::string file = (data.path() / "max.json").string();
    const std::string copy = (data.path() / "copy.json").string();
    const auto savedKills = [&](const std::string& name) {
        REQUIRE(sim(data, {"commander", "export", name, copy}).status == 0);
        return readCommanderFile(bareLibrary(), copy).commander.kills;
    };
    writeMax(file, 1);
    CHECK(sim(data, {"commander", "import", file}).status == 0);
    CHECK(sim(data, {"commander", "import", file}).status == 0);

    writeMax(file, 2);
    CHECK(sim(data, {"commander", "import", file}).err.find("--replace") != std::string::npos);
    CHECK(savedKills("max") == 1);
    CHECK(sim(data, {"commander", "import", file, "--as", "Min"}).status == 0);
    CHECK(savedKills("Min") == 2);
    CHECK(sim(data, {"commander", "import", file, "--replace"}).status == 0);
    CHECK(savedKills("MAX") == 2);
    CHECK(sim(data, {"commander", "restore", "MAX"}).status == 0);
    CHECK(savedKills("MAX") == 1);
    CHECK(std::ranges::count(sim(data, {"commander", "list"}).out, '\n') == 3);
}

TEST_CASE("commander show gives an amount for each of the chart's goods") {
    const auto shown = nlohmann::json::parse(
        sim({"commander", "show", fixture("saves/version-2.json").string()}).out);
    CHECK(shown["name"] == "Ada");
    CHECK(shown["credits"] == 123'456);
    CHECK(shown["hull"] == "lugger");
    CHECK(shown["cargo"].size() == standard().chart.goods.size());
    CHECK(shown["checksum_ok"] == true);
}

TEST_CASE("a career that was saved with --pack names that pack when it is left off") {
    const ScratchFolder data;
    const std::string pack =
        data.write("elsewhere/pack.toml", "version = 1\nid = \"extra\"\ntitle = \"Extra\"\n")
            .parent_path()
            .string();
    REQUIRE(sim(data, {"--pack", pack, "career", "--script", "-"}, "save Ada\n").status == 0);
    CHECK(sim(data, {"commander", "list"}).out.find("\"extra\"") != std::string::npos);
    CHECK(sim(data, {"--pack", pack, "commander", "list"}).out.find("extra") == std::string::npos);
}

} // namespace
} // namespace twinwake::test
