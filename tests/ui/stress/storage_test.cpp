#include "harness.hpp"
#include "twinwake/files/files.hpp"

#include <doctest/doctest.h>

namespace twinwake::ui {
namespace {

using input::Key;

std::size_t filesIn(const std::filesystem::path& folder) {
    std::error_code missing;
    return std::distance(std::filesystem::directory_iterator{folder, missing}, {});
}

void runFor(App& game, int framesToRun) {
    for (int frame = 0; frame < framesToRun; ++frame)
        game.update({}, test::Harness::frameSeconds);
}

} // namespace

TEST_CASE("a look asked for at launch is not stored") {
    test::Harness harness{{.look = render::Look::Solid}};
    harness.tap(Key::F11);
    CHECK(harness.game.settings().picture.look == render::Look::Solid);
    const storage::Settings stored = storage::loadSettings(harness.library).settings;
    CHECK(stored.display.fullscreen);
    CHECK(stored.picture.look == render::Look::Wire);
}

TEST_CASE("closing the window keeps the game in progress, in a data folder made for it") {
    const test::ScratchFolder folder;
    const storage::DataFolder data{folder.path() / "not" / "there"};
    for (const Launch& launch : {Launch{.flag = "--duel"}, Launch{.flag = "--surface"},
                                 Launch{.flag = "--career", .argument = "Ada"}}) {
        storage::Library library{data};
        App game{library, launch};
        runFor(game, 400);
        game.shutDown();
        CHECK(game.takeWarnings().empty());
    }
    CHECK(filesIn(data.replays()) == 2);
    CHECK(filesIn(data.saves()) >= 1);
}

TEST_CASE("a data folder that cannot be written is reported, and play goes on") {
    const test::ScratchFolder folder;
    const storage::DataFolder data{folder.write("a file", "kept") / "data"};
    for (const Launch& launch : {Launch{.flag = "--duel"}, Launch{.flag = "--surface"},
                                 Launch{.flag = "--career", .argument = "Ada"}}) {
        storage::Library library{data};
        App game{library, launch};
        runFor(game, 400);
        CHECK(game.screenName() != "title");
        game.shutDown();
        const std::vector<std::string> warnings = game.takeWarnings();
        REQUIRE_FALSE(warnings.empty());
        CHECK(warnings.back().find("cannot be written") != std::string::npos);
    }
}

TEST_CASE("two copies of the game keep both their replays") {
    const test::ScratchFolder folder;
    const storage::DataFolder data{folder.path()};
    storage::Library library{data};
    App first{library, {.flag = "--duel"}};
    App second{library, {.flag = "--duel"}};
    for (App* game : {&first, &second})
        runFor(*game, 400);
    for (App* game : {&first, &second})
        game->shutDown();
    CHECK(filesIn(data.replays()) == 2);
}

} // namespace twinwake::ui
