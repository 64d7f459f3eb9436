#include "career/descent_screen.hpp"
#include "career/flight_screen.hpp"
#include "couch.hpp"
#include "support/careers.hpp"

#include <doctest/doctest.h>

namespace twinwake::platform {
namespace {

/// Someone with one pad, who plays on to the screens that no menu leads to.
struct PadPlayer : test::Couch {
    test::VirtualPad pad{test::xbox360};

    PadPlayer() { frames(); }

    void press(int button, int times = 1) { tap(pad, button, times); }
    void pressShifted(int button) {
        pad.press(SDL_CONTROLLER_BUTTON_Y, true);
        frames();
        press(button);
        pad.press(SDL_CONTROLLER_BUTTON_Y, false);
    }
    void choose(int rowsDown) {
        press(SDL_CONTROLLER_BUTTON_DPAD_DOWN, rowsDown);
        press(SDL_CONTROLLER_BUTTON_A);
    }
    /// And a little more, since a screen that interrupts play is deaf at first.
    void waitFor(std::string_view name, int seconds) {
        for (int frame = 0; frame < seconds * 60 && screen() != name; ++frame)
            frames();
        REQUIRE(screen() == name);
        frames(60);
    }
    void startWith(const std::string& pack) {
        folder.write("packs/brief/pack.toml", "id = 'brief'\n" + pack);
        library.reload();
        game = std::make_unique<ui::App>(library, ui::Launch{});
        frames();
    }
    /// Presses once first, to take the seat.
    const game::Career& takeUp(const test::Sortie& sortie) {
        press(SDL_CONTROLLER_BUTTON_DPAD_DOWN);
        input().seating().join(input().lastDevice());
        const auto live = std::make_shared<ui::LiveGame>(
            game->frame(), game->services().resources,
            game::Runner::resuming(test::shared(sortie.content), sortie.career), ui::Seats{0});
        game->frame().open<ui::FlightScreen>(game->services(), live);
        frames();
        return live->state<game::Career>();
    }
};

} // namespace

TEST_CASE_FIXTURE(PadPlayer, "one pad alone goes from a duel to its result and its replay") {
    startWith("[weapons.bolt]\ndamage = 900");
    choose(1);
    for (int presses = 0; presses < 4 && screen() != "duel"; ++presses)
        press(SDL_CONTROLLER_BUTTON_START);
    waitFor("kill replay", 120);
    waitFor("result", 30);
    press(SDL_CONTROLLER_BUTTON_A);
    waitFor("duel", 1);
    press(SDL_CONTROLLER_BUTTON_START);
    press(SDL_CONTROLLER_BUTTON_DPAD_UP);
    choose(0);
    REQUIRE(screen() == "title");
    choose(6);
    REQUIRE(screen() == "replays");
    choose(0);
    REQUIRE(screen() == "replay");
    press(SDL_CONTROLLER_BUTTON_B, 2);
    waitFor("demo", 40);
    press(SDL_CONTROLLER_BUTTON_A);
    CHECK(screen() == "title");
}

TEST_CASE_FIXTURE(PadPlayer, "one pad alone refits in an invasion, retires and signs the table") {
    startWith("[defence]\nfirst_wave = 1\n"
              "[raiders.lamp_moths]\ngroup = 1\n[raiders.lamp_gaff]\nweight = 0\n"
              "[flight]\nsight_range = 20000\n[loadout]\nflare = true");
    choose(4);
    press(SDL_CONTROLLER_BUTTON_START);
    frames(6 * 60);
    pressShifted(SDL_CONTROLLER_BUTTON_LEFTSHOULDER);
    waitFor("refit", 10);
    frames(60);
    choose(0);
    waitFor("invasion", 5);
    press(SDL_CONTROLLER_BUTTON_START);
    choose(3);
    waitFor("A place in the table", 5);
    press(SDL_CONTROLLER_BUTTON_START);
    waitFor("invasion result", 5);
}

TEST_CASE_FIXTURE(PadPlayer, "one pad alone descends to a planet and buys at its post") {
    test::Sortie sortie;
    sortie.own().pose.position = sortie.career.bodies->planet - forward * Length::of(36'000);
    const game::Career& career = takeUp(sortie);
    waitFor("Descend?", 5);
    choose(0);
    for (int frame = 0; frame < 3'000 && screen() == "descent"; frame += 10) {
        const surface::Craft& craft = career.descent.world.craft[0];
        const Vector way = surface::wayBetween(craft.position + craft.velocity * 60, craft.berth);
        const auto towards = [](Length part) {
            return abs(part) < surface::tiles(3, 2) ? 0.F : std::copysign(1.F, as<float>(part));
        };
        pad.move(SDL_CONTROLLER_AXIS_LEFTX, towards(way.x));
        pad.move(SDL_CONTROLLER_AXIS_LEFTY, -towards(way.z));
        frames(10);
    }
    waitFor("trading post", 0);
    press(SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    CHECK(holdUsed(career.commander, sortie.content) == 1);
    press(SDL_CONTROLLER_BUTTON_B);
    CHECK(screen() == "descent");
}

TEST_CASE_FIXTURE(PadPlayer, "one pad alone jumps along a lane") {
    test::Sortie sortie;
    const galaxy::Chart& chart = sortie.content.chart;
    sortie.career.commander.destination =
        jumpsFrom(chart, sortie.career.commander.system).front().to;
    takeUp(sortie);
    pressShifted(SDL_CONTROLLER_BUTTON_DPAD_UP);
    waitFor("passage", 30);
    waitFor("career flight", 30);
}

TEST_CASE_FIXTURE(PadPlayer, "one pad alone finds a saved career to load or export") {
    for (const std::string name : {"Load a skipper", "Export a skipper"}) {
        game =
            std::make_unique<ui::App>(library, ui::Launch{.flag = "--career", .argument = "Ada"});
        frames();
        bool found = false;
        for (int row = 0; row < 9 && !found; ++row) {
            game = std::make_unique<ui::App>(library, ui::Launch{});
            frames();
            choose(2);
            choose(row);
            found = screen() == name;
        }
        CHECK_MESSAGE(found, name);
    }
}

} // namespace twinwake::platform
