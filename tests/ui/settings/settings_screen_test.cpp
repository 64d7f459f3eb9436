#include "duel/duel_screen.hpp"
#include "harness.hpp"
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
using test::Harness;

enum SettingsTab : std::uint8_t { Picture, General, Bindings, Feel, Devices };

void openTab(Harness& harness, int tab) {
    openSettings(harness.game.frame(), harness.game.services());
    harness.game.frame().settle();
    harness.tap(Key::E, tab);
}

/// From the top of the bindings tab, as far as being asked for a key.
void askToReplace(Harness& harness, Action action) {
    harness.tap(Key::Down, 2 + static_cast<int>(action));
    harness.tap(Key::Enter, 2);
    REQUIRE(harness.screen() == "capture");
}

const BindingList& boundTo(const Harness& harness, Scheme scheme, Action action) {
    return harness.game.settings().controls.bindings[scheme][action];
}

storage::Settings stored(const Harness& harness) {
    return storage::loadSettings(harness.library).settings;
}

} // namespace

TEST_CASE("a pad alone reaches the settings, rebinds a chord, and the change is stored") {
    Harness harness;
    harness.plugIn(0);
    harness.tap(0, PadControl::Down, harness.titleRow("Settings"));
    harness.tap(0, PadControl::South);
    REQUIRE(harness.screen() == "settings");
    harness.tap(0, PadControl::RightBumper, Bindings);
    harness.tap(0, PadControl::Down, 2 + static_cast<int>(Action::ArmMissile));
    harness.tap(0, PadControl::South);
    harness.push(0, PadControl::North);
    harness.frames();
    harness.tap(0, PadControl::LeftStickClick);
    REQUIRE(harness.screen() == "settings");
    harness.tap(0, PadControl::East);
    CHECK(harness.screen() == "title");
    CHECK(stored(harness).controls.bindings[Scheme::Pad1][Action::ArmMissile] ==
          BindingList{input::PadChord{PadControl::LeftStickClick, true}});
}

TEST_CASE("a key rebound from the pause menu flies the ship, and the hints follow") {
    Harness harness{{.flag = "--duel"}};
    harness.tap(Key::Escape);
    harness.tap(Key::Down, 2);
    harness.tap(Key::Space); // The left keys opened the settings, so theirs are the bindings shown.
    harness.tap(Key::E, Bindings);
    askToReplace(harness, Action::Dive);
    harness.tap(Key::T);
    harness.tap(Key::Escape, 2);
    CHECK(harness.game.frame().input.label(Action::Dive, 0) == "T");

    const auto& controls = harness.top<DuelScreen>().duel().world.seats[0].controls;
    harness.devices.press(Key::W);
    harness.wait(0.4F);
    CHECK(controls.pitch == 0);
    harness.devices.press(Key::T);
    harness.wait(0.4F);
    CHECK(controls.pitch == flight::fullDeflection);
}

TEST_CASE("a clash changes nothing until the player agrees") {
    Harness harness;
    openTab(harness, Bindings);
    askToReplace(harness, Action::Dive);
    harness.tap(Key::Space);
    REQUIRE(harness.screen() == "Already in use");
    SUBCASE("agreed") {
        harness.tap(Key::Enter);
        CHECK(boundTo(harness, Scheme::Keyboard, Action::Dive) == BindingList{Key::Space, Key::Up});
        CHECK(boundTo(harness, Scheme::Keyboard, Action::Fire) == BindingList{Key::W});
    }
    SUBCASE("declined") {
        harness.tap(Key::Escape);
        CHECK(harness.game.settings() == storage::Settings{});
    }
    CHECK(harness.screen() == "settings");
}

TEST_CASE("waiting for a key can be given up, and shortcuts do nothing meanwhile") {
    Harness harness;
    openTab(harness, Bindings);
    askToReplace(harness, Action::Dive);
    SUBCASE("by Esc") {
        harness.tap(Key::Escape);
    }
    SUBCASE("by waiting") {
        harness.wait(6.1F);
    }
    SUBCASE("by declining the fullscreen key") {
        harness.tap(Key::F11);
        harness.tap(Key::Escape);
    }
    CHECK(harness.screen() == "settings");
    CHECK(harness.game.settings() == storage::Settings{});
}

TEST_CASE("the two-handed keys are a preset, and pause cannot be left without a key") {
    Harness harness;
    openTab(harness, Bindings);
    harness.tap(Key::Down);
    harness.tap(Key::Enter);
    harness.tap(Key::Down);
    harness.tap(Key::Enter);
    CHECK(boundTo(harness, Scheme::Keyboard, Action::Fire) == BindingList{Key::A});

    harness.tap(Key::Up, 6);
    for (int removal = 0; removal < 2; ++removal) {
        harness.tap(Key::Enter);
        harness.tap(Key::Up);
        harness.tap(Key::Enter);
    }
    CHECK(boundTo(harness, Scheme::Keyboard, Action::Pause) == BindingList{Key::P});
}

TEST_CASE("every setting has a row that changes it") {
    Harness harness;
    openTab(harness, Picture);
    const auto stepEach = [&harness](int skipped, int rows) {
        harness.tap(Key::Down, skipped);
        for (int row = 0; row < rows; ++row) {
            harness.tap(Key::Right);
            harness.tap(Key::Down);
        }
        harness.tap(Key::E);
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
        harness.tap(Key::Q);
    }
    harness.tap(Key::E);
    stepEach(1, rowsOf("devices"));
    harness.tap(Key::Escape);

    storage::Settings changed = stored(harness);
    const std::vector<storage::Setting> now = listOf(changed);
    for (std::size_t i = 0; i < now.size(); ++i)
        CHECK_MESSAGE(now[i].get() != defaults[i].get(), now[i].section, ".", now[i].key);
}

TEST_CASE("a file with a mistake is left alone until the player asks, and then a copy is kept") {
    constexpr std::string_view faulty = "[game]\nvolume = 900\n";
    Harness harness;
    const std::filesystem::path file = harness.folder.write("settings.toml", faulty);
    openTab(harness, 1 + Picture);
    harness.tap(Key::Right);
    harness.tap(Key::Escape);
    CHECK(harness.game.settings().picture.look == render::Look::Solid);
    CHECK(readFile(file, megabyte) == faulty);

    openTab(harness, 0);
    harness.tap(Key::Down);
    harness.tap(Key::Enter);
    CHECK(readFile(harness.folder.path() / "settings.old.toml", megabyte) == faulty);
    CHECK(stored(harness).picture.look == render::Look::Solid);
}

TEST_CASE("the input test counts keys, and a pad leaves it by holding back") {
    Harness harness;
    harness.plugIn(0);
    openTab(harness, Devices);
    harness.tap(Key::Enter);
    for (const Key key : {Key::W, Key::Space, Key::Enter})
        harness.devices.press(key);
    harness.tap(0, PadControl::East);
    CHECK(harness.top<InputTestScreen>().mostKeysAtOnce() == 3);
    harness.push(0, PadControl::East);
    harness.wait(1.5F);
    CHECK(harness.screen() == "settings");
}

} // namespace twinwake::ui
