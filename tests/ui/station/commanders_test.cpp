#include "docked.hpp"
#include "station/career_entry.hpp"
#include "twinwake/storage/commander_file.hpp"

#include <doctest/doctest.h>

#include <set>

namespace twinwake::test {
namespace {

using input::Key;

struct Registry : Harness {
    storage::DataFolder data{folder.path()};

    /// Opens the commander screen and chooses a row.
    void choose(int row) {
        game.frame().screens.backToTitle();
        ui::openCareer(game.frame(), game.services());
        frames();
        tap(Key::Down, row);
        tap(Key::Enter);
    }

    [[nodiscard]] const game::Commander& playing() {
        return top<ui::StationScreen>().career().commander;
    }
};

} // namespace

TEST_CASE("--career starts the commander named, or the one last played") {
    Harness harness{{.flag = "--career", .argument = "../Zoë"}};
    CHECK(harness.screen() == "Status");
    for (const char* name : {"", "../zoë"}) {
        ui::App again{{harness.folder.path()}, {.flag = "--career", .argument = name}};
        CHECK(
            dynamic_cast<ui::StationScreen&>(again.frame().screens.top()).career().commander.name ==
            "../Zoë");
    }
}

TEST_CASE_FIXTURE(Registry, "a new commander cannot take a saved one's name") {
    saveCommander(data, {.name = "Ada", .kills = 9});
    choose(1);
    devices.typed = "ada";
    tap(Key::Enter);
    CHECK(screen() == "Your name");
    devices.typed = "më";
    frames();
    tap(Key::Backspace);
    tap(Key::Enter, 2);
    CHECK(playing().name == "adam");
    CHECK(loadCommander(data, "Ada").kills == 9);
}

TEST_CASE_FIXTURE(Registry, "a damaged save offers the one before it") {
    saveCommander(data, {.kills = 1});
    saveCommander(data, {.kills = 2});
    writeFile(listSaves(data).front().file, "{");
    choose(2);
    tap(Key::Enter);
    CHECK(screen() == "This save will not load");
    tap(Key::Enter);
    CHECK(playing().kills == 1);
    CHECK(loadCommander(data, "Jameson").kills == 1);
}

TEST_CASE_FIXTURE(Registry, "deleting a commander asks first, and keeps the files") {
    for (const int kills : {10, 20}) {
        saveCommander(data, {.kills = kills - 1});
        saveCommander(data, {.kills = kills});
        choose(2);
        tap(Key::R);
        tap(Key::Enter);
        REQUIRE(listSaves(data).size() == 1);
        tap(Key::R);
        tap(Key::Down);
        tap(Key::Enter);
        frames(2);
        CHECK(listSaves(data).empty());
        CHECK(screen() == "Career");
    }
    std::set<int> kept;
    for (const auto& file : std::filesystem::directory_iterator{data.saves() / "deleted"})
        if (file.path().extension() == ".json")
            kept.insert(storage::readCommanderFile(file.path()).kills);
    CHECK(kept == std::set{10, 20});
}

TEST_CASE_FIXTURE(Registry, "a commander exported and brought back does not replace its namesake") {
    saveCommander(data, {.name = "Max", .kills = 5});
    choose(4);
    tap(Key::Enter, 2);
    CHECK(storage::readCommanderFile(data.exports() / "E.MAX").kills == 5);
    tap(Key::Enter, 2);
    CHECK(screen() == "Replace it?");

    saveCommander(data, {.name = "Max", .kills = 6});
    game.services().preferences.browsing = data.exports();
    choose(3);
    tap(Key::Enter);
    CHECK(loadCommander(data, "Max").kills == 6);
    CHECK(loadCommander(data, "MAX 2").kills == 5);
}

} // namespace twinwake::test
