#include "cli/sim.hpp"
#include "support/content.hpp"
#include "twinwake/base/text.hpp"

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

namespace twinwake::cli {
namespace {

std::string examplePack() {
    return test::projectFile("examples/packs/example").string();
}

/// What a command prints with the example pack, a JSON value for each line.
std::vector<nlohmann::json> withExample(std::vector<std::string> words,
                                        const std::string& in = {}) {
    words.insert(words.end(), {"--pack", examplePack()});
    const test::SimResult result = test::sim(test::ScratchFolder{}, words, in);
    REQUIRE_MESSAGE(result.status == 0, result.err);
    if (result.out.starts_with("[")) return nlohmann::json::parse(result.out);
    std::vector<nlohmann::json> lines;
    for (const std::string_view line : linesOf(result.out))
        lines.push_back(nlohmann::json::parse(line));
    return lines;
}

bool mentions(const std::string& text, std::string_view part) {
    return text.find(part) != std::string::npos;
}

} // namespace

TEST_CASE("every kind that is promised is listed with ids and titles") {
    for (const char* kind : {"hulls", "weapons", "outfits", "goods", "factions", "ranks", "arenas",
                             "modes", "missions", "charts"}) {
        const auto rows = withExample({"content", "list", kind, "--format", "json"});
        REQUIRE_MESSAGE(!rows.empty(), kind);
        for (const nlohmann::json& row : rows)
            CHECK((row.at("id").is_string() && row.at("title").is_string()));
    }
    nlohmann::json mode;
    for (const nlohmann::json& row : withExample({"content", "list", "modes", "--format", "json"}))
        if (row.at("id") == "last_ship") mode = row;
    CHECK(mode.at("versus") == true);
    CHECK(mode.at("respawns") == false);
    CHECK(test::sim({"content", "list", "hulls", "--format", "csv"}).out.starts_with("id,title,"));

    const test::SimResult slip = test::sim({"content", "list", "huls"});
    CHECK(slip.status == 2);
    CHECK(mentions(slip.err, "did you mean \"hulls\"?"));
}

TEST_CASE("--pack may stand anywhere and be repeated, and installed packs load by themselves") {
    const test::ScratchFolder data;
    data.write("packs/a/pack.toml", "id = 'a'\nhulls.installed.like = 'coble'");
    data.write("packs/b/pack.toml", "id = 'b'\nhulls.broken.like = 'nothing'");
    const auto other = data.write("other/pack.toml", "id = 'other'\nhulls.other.like = 'dart'");
    const test::SimResult result =
        test::sim(data, {"--pack", examplePack(), "content", "list", "--pack",
                         other.parent_path().string(), "hulls"});
    CHECK(result.status == 0);
    for (const char* id : {"\ninstalled ", "\ndart ", "\nother "})
        CHECK(mentions(result.out, id));
    CHECK(mentions(result.err, "warning: the pack \"b\" is left out"));

    const test::SimResult fatal = test::sim({"--pack", (data.path() / "packs/b").string(), "duel"});
    CHECK(fatal.status == 1);
    CHECK(fatal.out == "");
    CHECK(mentions(fatal.err, "pack.toml: line 2: hulls.broken.like"));
}

TEST_CASE("content check reads meshes, and their materials only from the pack") {
    const test::ScratchFolder folder;
    folder.write("p/pack.toml", "id = 'p'\n[hulls]\na = { like = 'coble', shape = 'a.obj' }\n"
                                "b = { like = 'coble', shape = 'b.obj' }\nc.like = 'cobel'");
    folder.write("p/a.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 9\n");
    folder.write("p/b.obj", "mtllib ../outside.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    folder.write("outside.mtl", "newmtl red\nKd 1 0 0\n");
    const test::SimResult result = test::sim({"content", "check", (folder.path() / "p").string()});
    CHECK(result.status == 1);
    for (const char* part : {"a.obj: line 4: ", "b.obj: ", "pack.toml: line 5: ", "3 faults"})
        CHECK_MESSAGE(mentions(result.err, part), result.err);
    CHECK(test::sim({"content", "check", examplePack()}).status == 0);
}

TEST_CASE("the example's hull flies, and its weapon does five") {
    const test::ScratchFolder folder;
    const auto scenario = folder.write("shot.toml", R"(
ship = [{ type = "dart", seat = 1, weapon = "needle", speed = 10 },
        { type = "hoy", seat = 2, position = [0, 0, 900], nose = [0, 0, -1] }]
input = [{ seat = 1, from = 0, to = 1, fire = true }])");
    const auto ships = [&](const char* ticks) {
        return withExample({"run", scenario.string(), "--ticks", ticks}).back().at("ships");
    };
    const auto before = ships("0");
    const auto after = ships("40");
    CHECK(after[0].at("type") == "dart");
    CHECK(after[0].at("position")[2] > before[0].at("position")[2]);
    CHECK(before[1].at("front_shield").get<double>() - after[1].at("front_shield").get<double>() ==
          5);
}

TEST_CASE("the example's chart is named from its syllables") {
    const auto systems = withExample({"galaxy", "--chart", "backwater", "--format", "json"});
    REQUIRE(systems.size() == 9 * 150);
    for (const nlohmann::json& system : systems) {
        std::string name = lowerCase(system.at("name").get<std::string>());
        for (const std::string_view syllable : {"ka", "mo", "rin", "tu"})
            while (mentions(name, syllable))
                name.erase(name.find(syllable), syllable.size());
        CHECK(name == "");
    }
}

TEST_CASE("the example's job is offered, and pays 777 credits") {
    const auto board = withExample({"career", "--script", "-"}, "jobs\n").at(0).at("jobs");
    const auto job = std::find_if(board.begin(), board.end(),
                                  [](const auto& row) { return row.at("id") == "letter"; });
    REQUIRE(job != board.end());
    CHECK(job->at("pay") == 7'770);
    const auto lines = withExample({"career", "--script", "-"},
                                   "accept letter\ntravel " + job->at("to").get<std::string>());
    CHECK(lines.at(1).at("jobs_done") == 1);
    CHECK(lines[1].at("credits").get<int>() - lines[0].at("credits").get<int>() == 7'770);
}

} // namespace twinwake::cli
