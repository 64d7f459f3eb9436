#include "docked.hpp"
#include "station/career_entry.hpp"
#include "twinwake/storage/commander_file.hpp"

#include <doctest/doctest.h>

#include <set>

namespace twinwake::test {
namespace {

using input::Key;

/// The career screen's rows, once there is a save.
enum CareerRow : std::uint8_t { Continue, New, Chart, Seed, Fate, Load, Import, Export };

struct Registry : Harness {
    const storage::DataFolder& data = library.data();

    void save(const std::string& name, int kills) {
        saveCommander(library, {shared(standard()), skipperWho([&](game::Commander& commander) {
                                    commander.name = name;
                                    commander.kills = kills;
                                })});
    }
    [[nodiscard]] int savedKills(std::string_view name) const {
        return loadCommander(library, name).commander.kills;
    }

    /// Opens the commander screen and chooses a row.
    void choose(int row) {
        game.frame().screens.backToTitle();
        ui::openCareer(game.frame(), game.services());
        frames();
        tap(Key::Down, row);
        tap(Key::Enter);
    }

    [[nodiscard]] const game::Commander& playing() {
        return top<ui::StationScreen>().game().state<game::Career>().commander;
    }
};

} // namespace

TEST_CASE("--career starts the commander named, or the one last played") {
    Harness harness{{.flag = "--career", .argument = "../Zoë"}};
    CHECK(harness.screen() == "Papers");
    for (const char* name : {"", "../zoë"}) {
        ui::App again{harness.library, {.flag = "--career", .argument = name}};
        CHECK(dynamic_cast<ui::StationScreen&>(again.frame().screens.top())
                  .game()
                  .state<game::Career>()
                  .commander.name == "../Zoë");
    }
}

TEST_CASE_FIXTURE(Registry, "a new commander cannot take a saved one's name") {
    save("Ada", 9);
    choose(New);
    devices.typed = "ada";
    tap(Key::Enter);
    CHECK(screen() == "Your name");
    devices.typed = "më";
    frames();
    tap(Key::Backspace);
    tap(Key::Enter, 2);
    CHECK(playing().name == "adam");
    CHECK(savedKills("Ada") == 9);
}

TEST_CASE_FIXTURE(Registry, "a new skipper may choose that a lost ship ends the career") {
    save("Ada", 0);
    choose(Fate);
    tap(Key::Up, Fate - New);
    tap(Key::Enter, 3);
    CHECK(playing().fate == game::Fate::Mortal);
}

TEST_CASE_FIXTURE(Registry, "a damaged save offers the one before it") {
    save("Max", 1);
    save("Max", 2);
    writeFile(listSaves(library).front().file, "{");
    choose(Load);
    tap(Key::Enter);
    CHECK(screen() == "This save will not load");
    tap(Key::Enter);
    CHECK(playing().kills == 1);
    CHECK(savedKills("Max") == 1);
}

TEST_CASE_FIXTURE(Registry, "deleting a commander asks first, and keeps the files") {
    for (const int kills : {10, 20}) {
        save("Max", kills - 1);
        save("Max", kills);
        choose(Load);
        tap(Key::R);
        tap(Key::Enter);
        REQUIRE(listSaves(library).size() == 1);
        tap(Key::R);
        tap(Key::Down);
        tap(Key::Enter);
        frames(2);
        CHECK(listSaves(library).empty());
        CHECK(screen() == "Career");
    }
    std::set<int> kept;
    for (const auto& file : std::filesystem::directory_iterator{data.saves() / "deleted"})
        if (file.path().extension() == ".json")
            kept.insert(storage::readCommanderFile(library, file.path()).commander.kills);
    CHECK(kept == std::set{10, 20});
}

TEST_CASE_FIXTURE(Registry, "a commander exported and brought back does not replace its namesake") {
    save("Max", 5);
    choose(Export);
    tap(Key::Enter, 2);
    CHECK(readCommanderFile(library, data.exports() / listSaves(library).front().file.filename())
              .commander.kills == 5);
    tap(Key::Enter, 2);
    CHECK(screen() == "Replace it?");

    save("Max", 6);
    game.services().preferences.browsing = data.exports();
    choose(Import);
    tap(Key::Enter);
    CHECK(savedKills("Max") == 6);
    CHECK(savedKills("Max 2") == 5);
}

TEST_CASE_FIXTURE(Registry, "a new career takes a pack's chart and a typed seed, and keeps both") {
    save("Max", 0);
    install("backwater",
            "[charts.backwater]\nlike = 'shoals'\ntitle = 'B'\nsyllables = ['ka', 'mo']");
    choose(Chart);
    tap(Key::Down);
    tap(Key::Enter);
    devices.typed = "1234";
    tap(Key::Enter);
    tap(Key::Up, 2);
    tap(Key::Enter, 3);
    REQUIRE(screen() == "Papers");
    const auto [content, commander] = loadCommander(library, playing().name);
    CHECK(content->recipe.chart == "backwater");
    CHECK(content->recipe.chartSeed == 1234U);
    CHECK(lowerCase(content->chart[commander.system].name).find_first_not_of("kamo") > 3);
}

TEST_CASE_FIXTURE(Registry, "a save whose pack has gone says so, and is left as it is") {
    install("errand", "[missions.errand]\ntitle = 'An errand'");
    saveCommander(library, {game.services().resources.content(), skipper()});
    const std::filesystem::path file = listSaves(library).front().file;
    const std::string before = readFile(file, megabyte);
    std::filesystem::remove_all(data.packs());
    tap(Key::F12);
    choose(Continue);
    CHECK(screen() == "This save needs a pack");
    CHECK(listSaves(library).front().problem.find("errand") != std::string::npos);
    CHECK(readFile(file, megabyte) == before);
}

TEST_CASE_FIXTURE(Docked, "a trade is on the disk as soon as it is made") {
    const game::Commander before = commander;
    openTab(ui::Tab::Market);
    tap(Key::Right, 2);
    REQUIRE(commander.cash < before.cash);
    CHECK(saved() == commander);
    CHECK(listSaves(library).at(0).previous->commander == before);
}

TEST_CASE_FIXTURE(Registry, "if another program saves meanwhile, either game can be played") {
    save("Ada", 1);
    choose(Continue);
    save("Ada", 2);
    tap(Key::Escape);
    tap(Key::Enter);
    frames();
    REQUIRE(screen() == "Both games are kept");
    SUBCASE("this one") {
        tap(Key::Enter);
        CHECK(playing().name == "Ada 2");
        CHECK(playing().kills == 1);
    }
    SUBCASE("the other") {
        tap(Key::Down);
        tap(Key::Enter);
        CHECK(playing().name == "Ada");
        CHECK(playing().kills == 2);
    }
    game.shutDown();
    CHECK(savedKills("Ada") == 2);
    CHECK(savedKills("Ada 2") == 1);
    CHECK(listSaves(library).size() == 2);
}

TEST_CASE_FIXTURE(Registry, "a friend is still aboard when the game has to take a new name") {
    save("Ada", 1);
    choose(Continue);
    save("Ada", 2);
    tap(Key::E, 8);
    REQUIRE(screen() == "Crew");
    tap(Key::Down);
    tap(Key::Space);
    frames(3);
    REQUIRE(screen() == "Both games are kept");
    tap(Key::Space);
    CHECK(playing().name == "Ada 2");
    CHECK(top<ui::StationScreen>().game().state<game::Career>().crew[1].present);
}

TEST_CASE_FIXTURE(Registry, "a save that moves on after it is listed is loaded as it now is") {
    save("Ada", 1);
    ui::openCareer(game.frame(), game.services());
    frames();
    save("Ada", 2);
    tap(Key::Enter);
    CHECK(playing().kills == 2);
}

TEST_CASE_FIXTURE(Registry, "a saves folder that cannot be read is named") {
    folder.write("saves", "not a folder");
    choose(0);
    CHECK(game.takeWarnings().at(0).find("saves: cannot be read") != std::string::npos);
}

} // namespace twinwake::test
