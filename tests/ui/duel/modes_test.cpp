#include "duel/duel_entry.hpp"
#include "duel/duel_screen.hpp"
#include "harness.hpp"
#include "support/content.hpp"

#include <doctest/doctest.h>

#include <set>

namespace twinwake::ui {

namespace {

std::string briefRounds() {
    std::string pack = "[duel]\novertime_seconds = 0\n";
    for (const game::PlayMode& mode : test::standard().arena.modes)
        if (mode.versus) pack += "[modes." + mode.id + "]\nclock_seconds = 1\n";
    return pack;
}

} // namespace

TEST_CASE(
    "every versus mode is chosen in the lobby, has a picture there, and is played to a result") {
    std::set<std::string> played;
    std::set<std::size_t> pictures;
    for (int steps = 0; steps < 6; ++steps) {
        test::Harness harness;
        harness.install("brief", briefRounds());
        openDuel(harness.game.frame(), harness.game.services());
        harness.game.services().preferences.duel->bestOf = 1;
        harness.wait(0.5F);
        harness.tap(input::Key::Down, 6);
        harness.tap(input::Key::Right, steps);
        pictures.insert(harness.picture.shapes.size());
        harness.tap(input::Key::G, 2);
        harness.tap(input::Key::Enter);
        REQUIRE(harness.screen() == "duel");
        const DuelScreen& screen = harness.top<DuelScreen>();
        const game::PlayMode& mode = screen.live().content().arena.modes[screen.duel().setup.mode];
        CHECK_FALSE(mode.picture.empty());
        played.insert(mode.id);
        CHECK(harness.waitFor("result", 12));
    }
    CHECK(played.size() == 6);
    CHECK(pictures.size() == 6);
}

} // namespace twinwake::ui
