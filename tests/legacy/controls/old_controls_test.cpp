#include "programs.hpp"
#include "twinwake/files/files.hpp"
#include "twinwake/storage/settings.hpp"
#include "twinwake/ui/app.hpp"

#include <doctest/doctest.h>

namespace twinwake::legacy {
namespace {

using input::Action;
using input::Key;
using input::Scheme;

input::Snapshot frenchKeyboard() {
    input::Snapshot devices;
    for (const auto& [key, cap] : {std::pair{Key::Digit1, "1"},
                                   {Key::Q, "A"},
                                   {Key::A, "Q"},
                                   {Key::W, "Z"},
                                   {Key::Z, "W"},
                                   {Key::Semicolon, "M"},
                                   {Key::M, ","},
                                   {Key::Comma, ";"},
                                   {Key::Period, ":"},
                                   {Key::Slash, "!"}})
        devices.keycaps[key] = cap;
    return devices;
}

input::Bindings bindingsInFrance(std::string_view settings) {
    test::Today today;
    today.folder.write("settings.toml", settings);
    ui::App game{today.library, {}};
    game.update(frenchKeyboard(), 0);
    game.update(frenchKeyboard(), 0);
    CHECK(game.takeWarnings() == std::vector<std::string>{});

    // Stored again, they are places, and are not moved twice.
    saveSettings(game.settings(), today.library);
    ui::App later{today.library, {}};
    later.update(frenchKeyboard(), 0);
    CHECK(later.settings() == game.settings());
    return game.settings().controls.bindings;
}

/// What SDL is taught when a button is pressed on an unknown pad.
std::string mappingFrom(test::Today& today, std::size_t axes, std::string_view screen = "title") {
    ui::App game{today.library, {}};
    input::Snapshot devices;
    input::PadReport& pad =
        devices.pads[0].emplace(input::PadReport{.name = "Odd", .guid = "03", .mapped = false});
    for (std::size_t axis = 0; axis < axes; ++axis)
        pad.raw.axes.add(0);
    game.update(devices, 0);
    pad.raw.buttons.set(0);
    game.update(devices, 0);
    CHECK(game.screenName() == screen);
    const std::vector<std::string> taught = game.takePadOrders().mappings;
    std::vector<std::string> faults;
    CHECK(loadPadMappings(today.library.data(), faults) == taught);
    return taught.empty() ? "" : taught[0];
}

} // namespace

TEST_CASE("keys that were rebound by label stay under the same fingers") {
    const input::Bindings bindings = bindingsInFrance(
        "version = 1\n[keyboard]\naccelerate_time = 'W'\ndive = ['Z', 'Up']\n"
        "[left_keys]\ndive = 'Z'\nroll_left = 'Q'\nslower = 'A'\nhover = 'A'\n"
        "[right_keys]\nfaster = 'Slash'\nslower = 'Semicolon'\nfire_missile = 'M'\n");
    CHECK(bindings[Scheme::Keyboard][Action::Dive] == input::BindingList{Key::W, Key::Up});
    CHECK(bindings[Scheme::Keyboard][Action::AccelerateTime] == input::BindingList{Key::Z});
    CHECK(bindings[Scheme::LeftKeys][Action::RollLeft] == input::BindingList{Key::A});
    CHECK(bindings[Scheme::RightKeys][Action::Faster] == input::BindingList{Key::Period});
    CHECK(bindings[Scheme::RightKeys][Action::Slower] == input::BindingList{Key::Comma});
    CHECK(bindings[Scheme::RightKeys][Action::FireMissile] == input::BindingList{Key::Semicolon});
}

TEST_CASE("the old default keys become places") {
    const input::Bindings bindings =
        bindingsInFrance("version = 1\n[left_keys]\ndive = ['W']\nfire = 'Left "
                         "ctrl'\n[right_keys]\nfaster = 'Period'\n");
    CHECK(bindings[Scheme::LeftKeys][Action::Dive] == input::BindingList{Key::W});
    CHECK(bindings[Scheme::RightKeys][Action::Faster] == input::BindingList{Key::Period});
}

TEST_CASE("an unknown pad takes the layout that was chosen or written for it") {
    test::Today today;
    SUBCASE("chosen") {
        today.folder.write("settings.toml",
                           "version = 1\r\n[devices]\r\nOther_Layout = 'PlayStation Windows'");
        CHECK(loadSettings(today.library).faults.empty());
        CHECK(mappingFrom(today, 4) ==
              "03,Odd,a:b1,b:b2,x:b0,y:b3,leftshoulder:b4,rightshoulder:b5,lefttrigger:b6,"
              "righttrigger:b7,back:b8,start:b9,leftstick:b10,rightstick:b11,dpup:h0.4,"
              "dpdown:h0.1,dpleft:h0.8,dpright:h0.2,-lefty:-a1,+lefty:+a1,-leftx:-a0,+leftx:+a0,"
              "-righty:-a3,+righty:+a3,-rightx:-a2,+rightx:+a2,");
    }
    SUBCASE("written") {
        today.folder.write("pads.toml",
                           "[xbox_linux]\nstart = 'Button 11'\nright_trigger = 'trigger V'\n");
        CHECK(mappingFrom(today, 6).find("lefttrigger:a2,righttrigger:a4,back:b6,start:b11,") !=
              std::string::npos);
    }
    SUBCASE("but one with a mistake leaves it to the wizard") {
        today.folder.write("pads.toml", "[all]\nstart = '+Q'\n");
        CHECK(mappingFrom(today, 6, "pad wizard").empty());
    }
    SUBCASE("and so do the old defaults") {
        today.folder.write("settings.toml",
                           readFile(test::released("frozen/data/settings.toml"), megabyte));
        CHECK(mappingFrom(today, 6, "pad wizard").empty());
    }
}

} // namespace twinwake::legacy
