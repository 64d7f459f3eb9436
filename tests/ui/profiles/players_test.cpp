#include "cup/cup_entry.hpp"
#include "cup/cup_round_screen.hpp"
#include "harness.hpp"

#include <doctest/doctest.h>

namespace twinwake::ui {
namespace {

using input::Key;
using input::PadControl;
using test::Harness;

} // namespace

TEST_CASE("a profile made by pad alone is there next time, and leaves the settings as they were") {
    Harness harness;
    harness.plugIn(0);
    const auto press = [&](std::initializer_list<PadControl> controls) {
        for (const PadControl control : controls)
            harness.tap(0, control);
    };
    using enum PadControl;
    press({South, North});
    REQUIRE(harness.screen() == "players");
    press({South, Start});                          // The suggested name.
    press({Down, Down, Left});                      // The last colour.
    press({Down, Right, Right});                    // Two steps of wind.
    press({Down, Right});                           // Full steering.
    press({RightBumper, Left, East, South, South}); // Ballast for the computer, and away.
    const LiveGame& live = harness.top<CupRoundScreen>().live();
    CHECK(live.runner().recording().names[0] == "Bosun");
    CHECK(live.state<game::Duel>().setup.entrants[0].handicap == 2);
    CHECK(live.state<game::Duel>().setup.entrants[1].handicap == -1);

    App again{harness.library, {}};
    const Frame& frame = again.frame();
    CHECK(again.settings() == storage::Settings{});
    openCup(again.frame(), again.services());
    again.frame().settle();
    CHECK(frame.seatNames[0] == "Bosun");
    CHECK(again.services().players.colourOf(0) == storage::Paint::Lemon);
    CHECK(frame.input.options().seats[0].steering == input::Steering::Full);

    again.frame().screens.backToTitle();
    again.frame().settle();
    CHECK(frame.seatNames[0].empty());
    CHECK(frame.input.options().seats[0].steering == input::Steering::Simple);
}

TEST_CASE("a profile is named, renamed and removed by keyboard alone") {
    Harness harness;
    const auto type = [&](const char* name) {
        harness.tap(Key::Enter);
        harness.devices.typed = name;
        harness.frames();
        harness.tap(Key::Enter);
    };
    const auto stored = [&] { return storage::loadProfiles(harness.library.data()); };
    harness.tap(Key::Enter);
    harness.tap(Key::R);
    type("Ada");
    CHECK(stored().at(0).name == "Ada");
    harness.tap(Key::Up, 2);
    type("Bea");
    CHECK(stored().at(0).name == "Bea");
    harness.tap(Key::Down);
    harness.tap(Key::Enter);
    harness.tap(Key::Down);
    harness.tap(Key::Enter);
    CHECK(stored().empty());
}

TEST_CASE("a profile takes its controls and colour to another seat, and no colour is shared") {
    Harness harness;
    for (const std::size_t pad : {0, 1}) {
        harness.plugIn(pad);
        harness.tap(pad, PadControl::South);
    }
    Services& services = harness.game.services();
    const Frame& frame = harness.game.frame();
    services.players.add(0, "Ada");
    services.preferences.settings.controls.seats[0].aimHelp = 100;
    harness.tap(1, PadControl::RightBumper);
    CHECK(frame.seatNames[1].empty());

    harness.tap(0, PadControl::RightBumper);
    harness.tap(1, PadControl::RightBumper);
    CHECK(frame.seatNames[1] == "Ada");
    CHECK(frame.input.options().seats[1].aimHelp == 100);
    CHECK(frame.input.options().seats[0].aimHelp == input::Feel{}.aimHelp);
    CHECK(services.players.colourOf(1) == storage::Paint::Aqua);
    CHECK(services.players.colourOf(0) == storage::Paint::Rose);
}

TEST_CASE("a faulty file of profiles is named, and the game goes on") {
    const Harness first;
    first.folder.write("profiles.json", "{\n,");
    storage::Library library{first.library.data()};
    App app{library, {}};
    CHECK(app.frame().notices.showing().find("profiles.json: line 2") != std::string::npos);
    CHECK(app.screenName() == "title");
}

} // namespace twinwake::ui
