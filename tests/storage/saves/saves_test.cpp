#include "saves/formats.hpp"
#include "support/files.hpp"
#include "twinwake/storage/saves.hpp"

#include <doctest/doctest.h>

#include <set>

namespace twinwake::storage {
namespace {

struct Saves {
    test::ScratchFolder folder;
    DataFolder data{folder.path()};

    void save(const std::string& name, int kills) const {
        saveCommander(data, {.name = name, .kills = kills});
    }
    [[nodiscard]] Save entry(std::string_view name) const { return findSave(data, name).value(); }
};

std::string editedSave(std::string_view from, std::string_view to) {
    std::string text = toJson({}, "a.json");
    return text.replace(text.find(from), from.size(), to);
}

} // namespace

TEST_CASE("a version 1 save still loads, and keeps every field when saved again") {
    const auto file = test::fixture("saves/version-1.json");
    const game::Commander ada = readCommanderFile(file);
    CHECK(ada.name == "Ada");
    CHECK(systemAt(ada.system).name == "Diso");
    CHECK(ada.cash.raw == 123'456);
    CHECK(ada.paid[game::Goods::Food].raw == 180);
    CHECK(ada.destination == galaxy::lave);
    CHECK(ada.routeKind == galaxy::RouteKind::Safest);
    CHECK(ada.jumps == 41);
    CHECK(fromJson(toJson(ada, file), file) == ada);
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
        CHECK(loadCommander(data, given[i]).kills == static_cast<int>(i));
        const std::filesystem::path file = entry(given[i]).file;
        CHECK(file.parent_path() == data.saves());
        CHECK(file.stem().string().find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") ==
              std::string::npos);
        files.insert(file.string());
    }
    CHECK(files.size() == given.size());
    CHECK(loadCommander(data, "con").name == "CON");
    CHECK_FALSE(findSave(data, "BOB"));
    CHECK(unusedName(data, "BOB") == "BOB 2");
}

TEST_CASE_FIXTURE(Saves, "a commander that could not be loaded again is not saved") {
    save("Ada", 1);
    CHECK_THROWS_WITH(save(" ", 0), doctest::Contains{"name: is blank"});
    CHECK_THROWS_WITH(save("\xFF", 0), doctest::Contains{"UTF-8"});
    CHECK_THROWS_WITH(save(std::string(10'001, 'x'), 0), doctest::Contains{"limit"});
    CHECK_THROWS_WITH(save("Ada", -1), doctest::Contains{"kills"});
    CHECK(loadCommander(data, "Ada").kills == 1);
}

TEST_CASE_FIXTURE(Saves, "the previous save is kept, and offered when the latest is damaged") {
    save("Ada", 1);
    save("Ada", 2);
    save("Ada", 2);
    CHECK(entry("Ada").previous->kills == 1);

    const std::filesystem::path file = entry("Ada").file;
    writeFile(file, "{\n\"format\":");
    const Save damaged = listSaves(data).at(0);
    CHECK(damaged.name == "Ada");
    CHECK(damaged.problem == "line 2: the file stops short");
    CHECK_THROWS_WITH((void)loadCommander(data, "Ada"), doctest::Contains{"previous save"});

    save("Ada", 3);
    CHECK(entry("Ada").previous->kills == 1);
    CHECK(readFile(std::filesystem::path{file}.replace_extension(".damaged-1"), kilobyte) ==
          "{\n\"format\":");

    std::filesystem::remove(file);
    CHECK(listSaves(data).at(0).previous->kills == 1);
}

TEST_CASE_FIXTURE(Saves, "a save copied in under any file name is found, and a draft is not") {
    folder.write("saves/friend.json", toJson({.name = "Grace"}, "a"));
    folder.write("saves/.draft-0000", "{");
    CHECK(listSaves(data).size() == 1);
    CHECK(loadCommander(data, "grace").name == "Grace");
}

TEST_CASE("a bad value in a save is named") {
    const auto refuses = [](const std::string& text, const char* words) {
        CHECK_THROWS_WITH((void)fromJson(text, "a.json"), doctest::Contains{words});
    };
    refuses(editedSave("\"fuel\": 70", "\"fuel\": 71"), "a.json: fuel: 71 is not a whole number");
    refuses(editedSave("1000", "18446744073709551615"), "credits");
    refuses(editedSave("1000", "1e999"), "too large");
    refuses(editedSave("\"galaxy\": 1", "\"galaxy\": 9"), "system.galaxy");
    refuses(editedSave("\"pulse\"", "\"death\""), "ship.lasers.front: \"death\" is not one of");
    refuses(editedSave("\"held\": 0", "\"held\": 21"), "21 t will not fit");
    refuses(editedSave("\"kills\"", "\"kils\""), "kills: missing");
    refuses(editedSave("\"version\": 1", "\"version\": 2"), "newer game");
    refuses("[]", "should be an object");
    refuses("", "empty");
    refuses(std::string(100'000, '['), "nested");
}

TEST_CASE("a save from a Windows editor loads the same") {
    std::string text = "\xEF\xBB\xBF";
    for (const char letter : editedSave("\"pulse\"", "\"Pulse\""))
        text += letter == '\n' ? "\r\n" : std::string{letter};
    CHECK(fromJson(text, "a.json") == game::Commander{});
}

TEST_CASE("a save cut short anywhere is refused") {
    const std::string text = toJson({}, "a.json");
    for (std::size_t length = 0; length + 1 < text.size(); length += 23)
        CHECK_THROWS_AS((void)fromJson(text.substr(0, length), "a.json"), FileError);
}

} // namespace twinwake::storage
