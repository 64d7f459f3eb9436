#include "couch.hpp"
#include "duel/duel_screen.hpp"
#include "settings/input_test_screen.hpp"
#include "settings/settings_screen.hpp"
#include "twinwake/files/files.hpp"

#include <doctest/doctest.h>

namespace twinwake::ui {
namespace {

using input::Action;
using input::BindingList;
using input::Key;
using input::PadControl;
using input::Scheme;
using test::Couch;

enum SettingsTab : std::uint8_t { Picture, General, Bindings, Feel, Devices };

void openTab(Couch& couch, int tab) {
    openSettings(couch.game.context());
    couch.game.context().screens.settle();
    couch.tap(Key::E, tab);
}

/// From the top of the bindings tab, as far as being asked for a key.
void askToReplace(Couch& couch, Action action) {
    couch.tap(Key::Down, 2 + static_cast<int>(action));
    couch.tap(Key::Enter, 2);
    REQUIRE(couch.screen() == "capture");
}

const BindingList& boundTo(const Couch& couch, Scheme scheme, Action action) {
    return couch.game.settings().controls.bindings[scheme][action];
}

storage::Settings stored(const Couch& couch) {
    return storage::loadSettings({couch.folder.path()}).settings;
}

} // namespace

TEST_CASE("a pad alone reaches the settings, rebinds a chord, and the change is stored") {
    Couch couch;
    couch.plugIn(0);
    couch.tap(0, PadControl::Down, couch.titleRow("Settings"));
    couch.tap(0, PadControl::South);
    REQUIRE(couch.screen() == "settings");
    couch.tap(0, PadControl::RightBumper, Bindings);
    couch.tap(0, PadControl::Down, 2 + static_cast<int>(Action::ArmMissile));
    couch.tap(0, PadControl::South);
    couch.push(0, PadControl::North);
    couch.frames();
    couch.tap(0, PadControl::East);
    REQUIRE(couch.screen() == "settings");
    couch.tap(0, PadControl::East);
    CHECK(couch.screen() == "title");
    CHECK(stored(couch).controls.bindings[Scheme::Pad1][Action::ArmMissile] ==
          BindingList{input::PadChord{PadControl::East, true}});
}

TEST_CASE("a key rebound from the pause menu flies the ship, and the hints follow") {
    Couch couch{{.flag = "--duel"}};
    couch.tap(Key::Escape);
    couch.tap(Key::Down, 2);
    couch.tap(Key::Space); // The left keys opened the settings, so theirs are the bindings shown.
    couch.tap(Key::E, Bindings);
    askToReplace(couch, Action::Dive);
    couch.tap(Key::T);
    couch.tap(Key::Escape, 2);
    CHECK(couch.game.context().input.label(Action::Dive, 0) == "T");

    const auto& controls = couch.top<DuelScreen>().duel().world.seats[0].controls;
    couch.devices.press(Key::W);
    couch.wait(0.4F);
    CHECK(controls.pitch == 0);
    couch.devices.press(Key::T);
    couch.wait(0.4F);
    CHECK(controls.pitch == -flight::fullDeflection);
}

TEST_CASE("a clash changes nothing until the player agrees") {
    Couch couch;
    openTab(couch, Bindings);
    askToReplace(couch, Action::Dive);
    couch.tap(Key::Space);
    REQUIRE(couch.screen() == "ALREADY IN USE");
    SUBCASE("agreed") {
        couch.tap(Key::Enter);
        CHECK(boundTo(couch, Scheme::Keyboard, Action::Dive) == BindingList{Key::Space, Key::Up});
        CHECK(boundTo(couch, Scheme::Keyboard, Action::Fire) == BindingList{Key::W});
    }
    SUBCASE("declined") {
        couch.tap(Key::Escape);
        CHECK(couch.game.settings() == storage::Settings{});
    }
    CHECK(couch.screen() == "settings");
}

TEST_CASE("waiting for a key can be given up, and shortcuts do nothing meanwhile") {
    Couch couch;
    openTab(couch, Bindings);
    askToReplace(couch, Action::Dive);
    SUBCASE("by Esc") {
        couch.tap(Key::Escape);
    }
    SUBCASE("by waiting") {
        couch.wait(6.1F);
    }
    SUBCASE("by declining the fullscreen key") {
        couch.tap(Key::F11);
        couch.tap(Key::Escape);
    }
    CHECK(couch.screen() == "settings");
    CHECK(couch.game.settings() == storage::Settings{});
}

TEST_CASE("the original's keys are a preset, and pause cannot be left without a key") {
    Couch couch;
    openTab(couch, Bindings);
    couch.tap(Key::Down);
    couch.tap(Key::Enter);
    couch.tap(Key::Down);
    couch.tap(Key::Enter);
    CHECK(boundTo(couch, Scheme::Keyboard, Action::Fire) == BindingList{Key::A});

    couch.tap(Key::Up, 6);
    for (int removal = 0; removal < 2; ++removal) {
        couch.tap(Key::Enter);
        couch.tap(Key::Up);
        couch.tap(Key::Enter);
    }
    CHECK(boundTo(couch, Scheme::Keyboard, Action::Pause) == BindingList{Key::P});
}

TEST_CASE("every setting has a row that changes it") {
    Couch couch;
    openTab(couch, Picture);
    const auto stepEach = [&couch](int skipped, int rows) {
        couch.tap(Key::Down, skipped);
        for (int row = 0; row < rows; ++row) {
            couch.tap(Key::Right);
            couch.tap(Key::Down);
        }
        couch.tap(Key::E);
    };
    storage::Settings usual;
    const std::vector<storage::Setting> defaults = listOf(usual);
    const auto rowsOf = [&defaults](std::string_view section) {
        return static_cast<int>(std::ranges::count(defaults, section, &storage::Setting::section));
    };
    stepEach(0, rowsOf("picture"));
    stepEach(0, rowsOf("game") + rowsOf("display"));
    stepEach(0, 0);
    for (std::size_t seat = 0; seat < flight::maxSeats; ++seat) {
        stepEach(0, 1 + rowsOf("seat_1"));
        couch.tap(Key::Q);
    }
    couch.tap(Key::E);
    stepEach(1, rowsOf("devices"));
    couch.tap(Key::Escape);

    storage::Settings changed = stored(couch);
    const std::vector<storage::Setting> now = listOf(changed);
    for (std::size_t i = 0; i < now.size(); ++i)
        CHECK_MESSAGE(now[i].get() != defaults[i].get(), now[i].section, ".", now[i].key);
}

TEST_CASE("a file with a mistake is left alone until the player asks, and then a copy is kept") {
    constexpr std::string_view faulty = "[game]\nvolume = 900\n";
    Couch couch;
    const std::filesystem::path file = couch.folder.write("settings.toml", faulty);
    openTab(couch, 1 + Picture);
    couch.tap(Key::Right);
    couch.tap(Key::Escape);
    CHECK(couch.game.settings().picture.look == render::Look::Solid);
    CHECK(readFile(file, megabyte) == faulty);

    openTab(couch, 0);
    couch.tap(Key::Down);
    couch.tap(Key::Enter);
    CHECK(readFile(couch.folder.path() / "settings.old.toml", megabyte) == faulty);
    CHECK(stored(couch).picture.look == render::Look::Solid);
}

TEST_CASE("the input test counts keys, and a pad leaves it by holding back") {
    Couch couch;
    couch.plugIn(0);
    openTab(couch, Devices);
    couch.tap(Key::Enter);
    for (const Key key : {Key::W, Key::Space, Key::Enter})
        couch.devices.press(key);
    couch.tap(0, PadControl::East);
    CHECK(couch.top<InputTestScreen>().mostKeysAtOnce() == 3);
    couch.push(0, PadControl::East);
    couch.wait(1.5F);
    CHECK(couch.screen() == "settings");
}

} // namespace twinwake::ui
