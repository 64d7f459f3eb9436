#include "support/library.hpp"
#include "support/recordings.hpp"
#include "twinwake/files/toml.hpp"
#include "twinwake/storage/commander_file.hpp"
#include "twinwake/storage/recent_replays.hpp"
#include "twinwake/storage/saves.hpp"
#include "twinwake/storage/scores.hpp"
#include "twinwake/storage/settings.hpp"
#include "twinwake/storage/ships.hpp"
#include "twinwake/storage/window_place.hpp"

#include <doctest/doctest.h>

#include <cstdlib>
#include <thread>

namespace twinwake::storage {
namespace {

using test::Shelf;

/// Little-endian, with no byte-order mark.
std::string inUtf16(std::string_view ascii) {
    std::string wide;
    for (const char letter : ascii)
        wide.append({letter, '\0'});
    return wide;
}

} // namespace

TEST_CASE_FIXTURE(Shelf, "text in another encoding is told to be UTF-8") {
    const doctest::Contains advice{"must be saved as UTF-8"};
    for (const std::string& text : {"\xFF\xFE" + inUtf16("{}"), inUtf16("{}"), '\0' + inUtf16("{}"),
                                    std::string{"\n\"Zo\xEB\" = 1"}}) {
        CHECK_THROWS_WITH((void)readCommanderFile(library, folder.write("a.json", text)), advice);
        CHECK_THROWS_WITH((void)TomlValue::parse(text, "a.toml"), advice);
        folder.write("scores.json", text);
        CHECK_THROWS_WITH((void)bestScore(library, "game"), advice);
        folder.write("settings.toml", text);
        CHECK(loadSettings(library).faults.at(0).c_str() == advice);
    }
    CHECK_THROWS_WITH((void)TomlValue::parse("# Zoë \uFFFD\r\n\r\n# \x93", "a.toml"),
                      doctest::Contains{"line 3"});
}

TEST_CASE("a letter of any script outside quotes is a fault in its line, and is no space") {
    for (const std::string letter : {"é", "Ж", "\uFEFC", "ぁ"})
        CHECK_THROWS_WITH(
            (void)TomlValue::parse("\nkey " + letter + " = 1", "a.toml"),
            doctest::Contains{
                ("line 2: Error while parsing key-value pair: expected '=', saw '" + letter)
                    .c_str()});
}

TEST_CASE_FIXTURE(Shelf, "a folder that cannot be read is an error that names it") {
    for (const char* name : {"saves", "replays", "ships"})
        folder.write(name, "not a folder");
    CHECK_THROWS_WITH((void)listSaves(library), doctest::Contains{"saves: cannot be read"});
    CHECK_THROWS_WITH((void)findSave(library, "Ada"), doctest::Contains{"saves: cannot be read"});
    CHECK_THROWS_WITH((void)recentReplays(library), doctest::Contains{"replays: cannot be read"});
    CHECK_THROWS_WITH((void)storedShips(library), doctest::Contains{"ships: cannot be read"});
}

TEST_CASE_FIXTURE(Shelf, "scores that two programs enter at once are all kept") {
    const auto enter = [this](int first) {
        const Library own{library.data()};
        for (int points = first; points < first + 5; ++points)
            enterScore(own, "game", {"Ada", points, 1});
    };
    std::thread other{enter, 1};
    enter(6);
    other.join();
    CHECK(scoreTable(library, "game").size() == 10);
}

TEST_CASE_FIXTURE(Shelf, "the list of replays reads only the start of each") {
    const std::filesystem::path file = keepReplay(library.data(), test::recordedNoise(Ticks{30}));
    // Past the limit, so that reading it whole would be refused.
    resize_file(file, largestReplayFile + 1);
    CHECK(recentReplays(library).at(0).summary.value().length == Ticks{30});
}

TEST_CASE_FIXTURE(Shelf, "a window's place of version 1 opens whole") {
    copy_file(test::fixture("window/version-1.json"), folder.path() / "window.json");
    CHECK(loadWindowPlace(library.data()) == WindowPlace{"HDMI-1", {-8, 40}, {1280, 720}, true});
}

#ifdef __linux__
TEST_CASE("a relative XDG_DATA_HOME is ignored") {
    const char* given = std::getenv("XDG_DATA_HOME");
    const std::string before = given != nullptr ? given : "";
    const auto rootWith = [](const char* value) {
        setenv("XDG_DATA_HOME", value, 1);
        return DataFolder::standard().root;
    };
    CHECK(rootWith("/data") == "/data/twinwake");
    CHECK(rootWith("data") == rootWith(""));
    CHECK(rootWith("./data").string().ends_with(".local/share/twinwake"));
    setenv("XDG_DATA_HOME", before.c_str(), 1);
}
#endif

} // namespace twinwake::storage
