#include "support/files.hpp"
#include "twinwake/files/files.hpp"
#include "twinwake/math/random.hpp"
#include "twinwake/storage/settings.hpp"

#include <doctest/doctest.h>

namespace twinwake::storage {
namespace {

using input::Action;
using input::Key;
using input::Scheme;

LoadedSettings parsed(std::string_view text) {
    LoadedSettings loaded;
    loaded.settings = parseSettings(text, "s.toml", loaded.faults);
    return loaded;
}

} // namespace

TEST_CASE("a version 2 settings file opens") {
    const auto [settings, faults] =
        parsed(readFile(test::fixture("settings/version_2.toml"), megabyte));
    CHECK(faults.empty());
    CHECK(settings.display.fullscreen);
    CHECK(settings.picture.look == render::Look::Solid);
    CHECK(settings.picture.fieldOfView == 65);
    CHECK(settings.volume == 35);
    CHECK(settings.controls.fliesByMouse(1));
    CHECK(settings.controls.seats[0] == input::Feel{});
    CHECK(settings.controls.seats[1].keyResponse == input::KeyResponse::Classic);
    const input::Bindings& bindings = settings.controls.bindings;
    CHECK(bindings[Scheme::LeftKeys][Action::Fire] ==
          input::BindingList{Key::LeftControl, Key::Space});
    CHECK(bindings[Scheme::LeftKeys][Action::Flare].empty());
    CHECK(bindings[Scheme::Pad2][Action::NextView] ==
          input::BindingList{input::PadChord{input::PadControl::South, true}});
}

TEST_CASE("a file that asks for fewer flashes, and says nothing of motion, still has no shake") {
    const std::string calm = "[picture]\nreduce_flashes = true\n";
    CHECK(parsed(calm).settings.picture.reduceMotion);
    CHECK_FALSE(parsed(calm + "reduce_motion = false").settings.picture.reduceMotion);
    CHECK_FALSE(parsed("").settings.picture.reduceMotion);
}

TEST_CASE("any settings come back from their file unchanged") {
    Random random = Random::stream(3);
    Settings settings;
    settings.controls.bindings[Scheme::Keyboard] = presetsFor(Scheme::Keyboard).back().set;
    for (int round = 0; round < 10; ++round) {
        for (const Setting& setting : listOf(settings))
            setting.set(random.between(setting.least, setting.most));
        const auto [back, faults] = parsed(formatSettings(settings));
        CHECK(faults.empty());
        CHECK(back == settings);
        for (int change = 0; change < 10; ++change)
            rebind(settings.controls.bindings, {Scheme::Keyboard, Action::Fire}, 0,
                   random.pick(every<Key>));
    }
}

TEST_CASE("settings as people type them mean the same") {
    const auto typed = parsed("\xEF\xBB\xBF\r\n[Picture]\r\n\r\nSPLIT = 'Side by side' # mine\r\n"
                              "field-of-view = 60.0\r\n[left_keys]\r\nfire = \"left_ctrl\"");
    CHECK(typed.faults.empty());
    CHECK(typed.settings == parsed("[picture]\nsplit = \"side_by_side\"\nfield_of_view = 60\n"
                                   "[left_keys]\nfire = [\"Left ctrl\"]\n")
                                .settings);
}

TEST_CASE("a bad setting is named with its line, takes its default, and spoils no other") {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"[picture]\nfield_of_view = 500",
         "line 2: picture.field_of_view: must be a whole number from 40 to 80"},
        {"[picture]\nlook = \"shiny\"", R"(line 2: picture.look: must be "wire" or "solid")"},
        {"[picture]\nlook = solid", "line 2: look: "},
        {"[picture]\nlook = \"solid", "line 2: "},
        {"[picture\nlook = \"solid\"", "line 1: "},
        {"[picture]\nlok = 1", "line 2: picture.lok: unknown key"},
        {"[display]\nvsync = \"no\"", "line 2: display.vsync: must be true or false"},
        {"display = 3", "line 1: display: must be a table"},
        {"version = 3", "line 1: version: 3 is newer"},
        {"[keyboard]\nfire = [\"Spcae\"]", R"(line 2: keyboard.fire: "Spcae" is not a key)"},
        {"[keyboard]\nfire = [\"N\", \"Y\", \"U\"]", "line 2: keyboard.fire: at most 2"},
        {"[left_keys]\nfire = \"Enter\"",
         R"(line 2: left_keys.fire: "Enter" is also right_keys.fire)"},
        {"[keyboard]\npause = []", "line 2: keyboard.pause: needs a binding"},
        {"[pad_1]\nshift = \"shift+east\"", "line 2: pad_1.shift: shift cannot"}};
    for (const auto& [text, message] : cases) {
        const auto [settings, faults] = parsed(text + "\n[game]\nvolume = 5\n");
        REQUIRE(faults.size() == 1);
        CHECK(faults[0].substr(0, message.size() + 8) == "s.toml: " + message);
        CHECK(settings == Settings{.volume = 5});
    }
}

TEST_CASE("a settings file with a fault is never overwritten") {
    const test::ScratchFolder folder;
    const Library library{{folder.path()}};
    CHECK(loadSettings(library).faults.empty());
    saveSettings({.volume = 10}, library);
    CHECK(loadSettings(library).settings.volume == 10);

    std::string noise(5000, '\n');
    Random random = Random::stream(4);
    std::ranges::generate(noise, [&random] { return static_cast<char>(random.below(256)); });
    for (const std::string& bad :
         {std::string{"[game]\nvolume = -1\n"}, noise, std::string(2 * megabyte, '#')}) {
        folder.write("settings.toml", bad);
        CHECK(loadSettings(library).settings == Settings{});
        CHECK_THROWS_AS(saveSettings({}, library), FileError);
        CHECK(readFile(library.data().settings(), 4 * megabyte) == bad);
    }
}

TEST_CASE("the list of pads is read as people save it, and a new layout replaces only its own") {
    const test::ScratchFolder folder;
    const DataFolder data{folder.path()};
    folder.write("gamecontrollerdb.txt",
                 "\xEF\xBB\xBF# Mine\r\n\r\n03AB,Old,a:b1,\r\nnonsense\r\n 05cd,Other,a:b2,\r\n");
    std::vector<std::string> faults;
    CHECK(loadPadMappings(data, faults) ==
          std::vector<std::string>{"03AB,Old,a:b1,", "05cd,Other,a:b2,"});
    REQUIRE(faults.size() == 1);
    CHECK(faults[0].find("gamecontrollerdb.txt: line 4: must be") != std::string::npos);

    savePadMapping(data, "03ab,New,a:b0,");
    CHECK(readFile(data.pads(), megabyte) ==
          "# Mine\n\nnonsense\n 05cd,Other,a:b2,\n03ab,New,a:b0,\n");
}

TEST_CASE("a key that the file has a use for is taken from yaw, with no fault") {
    std::vector<std::string> faults;
    const auto settings =
        storage::parseSettings("version = 2\n[keyboard]\nfire = \"U\"\n", {}, faults);
    const input::BindingSet& keys = settings.controls.bindings[input::Scheme::Keyboard];
    CHECK(faults.empty());
    CHECK(keys[input::Action::Fire] == input::BindingList{input::Key::U});
    CHECK(keys[input::Action::YawLeft].empty());
    CHECK(keys[input::Action::YawRight] == input::BindingList{input::Key::I});
}

TEST_CASE("two programs that each change a setting keep both changes") {
    const test::ScratchFolder folder;
    const Library library{{folder.path()}};
    const Settings before;
    Settings first{.volume = 10};
    first.controls.bindings[input::Scheme::Keyboard][input::Action::Fire] = {};
    saveSettings(first, library, before);
    saveSettings({.importedShips = false}, library, before);
    first.importedShips = false;
    CHECK(loadSettings(library).settings == first);
}

} // namespace twinwake::storage
