#include "saves/save_format.hpp"
#include "support/content.hpp"
#include "support/library.hpp"
#include "twinwake/game/bot.hpp"
#include "twinwake/storage/saves.hpp"

#include <doctest/doctest.h>

#include <set>

namespace twinwake::storage {
namespace {

SavedCareer careerOf(const std::string& name, int kills = 0) {
    SavedCareer career{test::shared(test::standard()), newCommander(test::standard())};
    career.commander.name = name;
    career.commander.kills = kills;
    return career;
}

game::Commander commanderFrom(std::string_view text) {
    return parseCommander(test::bareLibrary(), text, "a.json").career.commander;
}

struct Saves : test::Shelf {
    void save(const std::string& name, int kills) const {
        saveCommander(library, careerOf(name, kills));
    }
    [[nodiscard]] Save entry(std::string_view name) const {
        return findSave(library, name).value();
    }
};

std::string editedSave(std::string_view from, std::string_view to) {
    std::string text = readFile(test::fixture("saves/version-2.json"), megabyte);
    return text.replace(text.find(from), from.size(), to);
}

} // namespace

TEST_CASE("a version 2 save still loads, and keeps every field when saved again") {
    const auto file = test::fixture("saves/version-2.json");
    const SavedCareer career = readCommanderFile(test::bareLibrary(), file);
    const game::Commander& ada = career.commander;
    CHECK(ada.name == "Ada");
    CHECK(ada.cash.raw == 123'456);
    CHECK(ada.boat.hull == test::ref<flight::Hull>("lugger"));
    CHECK(ada.cargo[test::ref<game::Goods>("kelp")] == 5);
    CHECK(ada.paid[test::ref<game::Goods>("kelp")].raw == 180);
    CHECK(ada.jobs.size() == 1);
    CHECK(ada.routeKind == galaxy::RouteKind::Safest);
    CHECK(ada.jumps == 41);
    CHECK(commanderFrom(formatCommander(career, file)) == ada);
}

TEST_CASE("a version 3 save still loads, and keeps every field when saved again") {
    const auto file = test::fixture("saves/version-3.json");
    const SavedCareer career = readCommanderFile(test::bareLibrary(), file);
    const game::Commander& ada = career.commander;
    CHECK(ada.laidUp.at(0).hull == test::ref<flight::Hull>("coble"));
    CHECK(ada.mates.at(0).purse.raw == 1'234);
    CHECK(ada.partner);
    CHECK(ada.visits.at(1).gluts.at(0).units == 4);
    CHECK(isDark(ada, {{1, 103}, {1, 97}}));
    CHECK(ada.goodwill[test::ref<game::Patron>("carriers")] == 2);
    CHECK(ada.jobs[0].left == 5);
    CHECK(commanderFrom(formatCommander(career, file)) == ada);
}

TEST_CASE("saving and loading at every docking changes nothing") {
    const auto content = test::shared(test::standard());
    const game::BotPlan plan{.story = true};
    game::Runner unbroken{content, game::CareerSetup{newCommander(*content), 9}};
    game::Commander saved = unbroken.state<game::Career>().commander;
    for (std::uint64_t sitting = 0; sitting < 14; ++sitting) {
        const std::string file = formatCommander({content, saved}, "a.json");
        game::Runner resumed{content, game::CareerSetup{commanderFrom(file), sitting}};
        REQUIRE_FALSE(game::Bot{resumed, plan}.makeRun());
        REQUIRE_FALSE(game::Bot{unbroken, plan}.makeRun());
        saved = resumed.state<game::Career>().commander;
        REQUIRE(saved == unbroken.state<game::Career>().commander);
    }
}

TEST_CASE_FIXTURE(Saves, "any name is saved inside the folder, apart from every other") {
    const std::vector<std::string> given{"../x",
                                         "..",
                                         "/etc/x",
                                         "a\\b:c*?",
                                         "Zoë",
                                         "Zoé",
                                         "日本",
                                         "CON",
                                         "nul.txt",
                                         "Bob",
                                         "bob",
                                         "Bob.",
                                         "a\nb",
                                         std::string(5000, 'x'),
                                         std::string(5000, 'x') + 'y'};
    for (std::size_t i = 0; i < given.size(); ++i)
        save(given[i], static_cast<int>(i));
    std::set<std::string> files;
    for (std::size_t i = 0; i < given.size(); ++i) {
        CHECK(loadCommander(library, given[i]).commander.kills == static_cast<int>(i));
        const std::filesystem::path file = entry(given[i]).file;
        CHECK(file.parent_path() == library.data().saves());
        CHECK(file.stem().string().find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") ==
              std::string::npos);
        files.insert(file.string());
    }
    CHECK(files.size() == given.size());
    CHECK(loadCommander(library, "con").commander.name == "CON");
    CHECK_FALSE(findSave(library, "BOB"));
    CHECK(unusedName(library, "BOB") == "BOB 2");
}

TEST_CASE_FIXTURE(Saves, "a commander that could not be loaded again is not saved") {
    save("Ada", 1);
    CHECK_THROWS_WITH(save(" ", 0), doctest::Contains{"name: is blank"});
    CHECK_THROWS_WITH(save("\xFF", 0), doctest::Contains{"UTF-8"});
    CHECK_THROWS_WITH(save(std::string(10'001, 'x'), 0), doctest::Contains{"limit"});
    CHECK_THROWS_WITH(save("Ada", -1), doctest::Contains{"kills"});
    CHECK(loadCommander(library, "Ada").commander.kills == 1);
}

TEST_CASE_FIXTURE(Saves, "the previous save is kept, and offered when the latest is damaged") {
    save("Ada", 1);
    save("Ada", 2);
    save("Ada", 2);
    CHECK(entry("Ada").previous->commander.kills == 1);

    const std::filesystem::path file = entry("Ada").file;
    writeFile(file, "{\n\"format\":");
    const Save damaged = listSaves(library).at(0);
    CHECK(damaged.name == "Ada");
    CHECK(damaged.problem == "line 2: the file stops short");
    CHECK_THROWS_WITH((void)loadCommander(library, "Ada"), doctest::Contains{"previous save"});

    save("Ada", 3);
    CHECK(entry("Ada").previous->commander.kills == 1);
    CHECK(readFile(std::filesystem::path{file}.replace_extension(".damaged-1"), kilobyte) ==
          "{\n\"format\":");

    std::filesystem::remove(file);
    CHECK(listSaves(library).at(0).previous->commander.kills == 1);
}

TEST_CASE_FIXTURE(Saves, "a save copied in under any file name is found, and a draft is not") {
    folder.write("saves/friend.json", formatCommander(careerOf("Grace"), "a"));
    folder.write("saves/.draft-0000", "{");
    CHECK(listSaves(library).size() == 1);
    CHECK(loadCommander(library, "grace").commander.name == "Grace");
}

TEST_CASE("a bad value in a save is named") {
    const auto refuses = [](const std::string& text, const char* words) {
        CHECK_THROWS_WITH((void)commanderFrom(text), doctest::Contains{words});
    };
    refuses(editedSave("\"fuel\": 70", "\"fuel\": -1"),
            "a.json: commander.fuel: -1 is not a whole number");
    refuses(editedSave("\"fuel\": 70", "\"fuel\": 121"), "more fuel than a tank of 12.0 lg");
    refuses(editedSave("\"index\": 119", "\"index\": 150"),
            "a.json: commander.system: its chart has no such system");
    refuses(editedSave("\"galaxy\": 1", "\"galaxy\": 10"), "its chart has no such system");
    refuses(editedSave("123456", "18446744073709551615"), "commander.cash");
    refuses(editedSave("123456", "1e999"), "too large");
    refuses(editedSave("\"galaxy\": 1", "\"galaxy\": 17"), "system.galaxy");
    refuses(editedSave("\"bolt\"", "\"death\""), "weapons.front: none of its packs has \"death\"");
    refuses(editedSave("lugger", "lamp_tower"), "commander: the hull lamp_tower cannot be flown");
    refuses(editedSave("\"kills\"", "\"kils\""), "kills: missing");
    refuses(editedSave("\"version\": 2", "\"version\": 4"), "newer game");
    refuses("[]", "should be an object");
    refuses("", "empty");
    refuses(std::string(100'000, '['), "nested");
}

TEST_CASE("a save from a Windows editor loads the same") {
    std::string text = "\xEF\xBB\xBF";
    for (const char letter : editedSave("\"bolt\"", "\"Bolt\""))
        text += letter == '\n' ? "\r\n" : std::string{letter};
    CHECK(commanderFrom(text) == commanderFrom(editedSave("", "")));
}

TEST_CASE("a save cut short anywhere is refused") {
    const std::string text = formatCommander(careerOf("Ada"), "a.json");
    for (std::size_t length = 0; length + 1 < text.size(); length += 23)
        CHECK_THROWS_AS((void)commanderFrom(text.substr(0, length)), FileError);
}

} // namespace twinwake::storage
