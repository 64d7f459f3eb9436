#include "harness.hpp"

#include <doctest/doctest.h>

namespace twinwake::input {

TEST_CASE("fire on a free device asks to join, and seats fill in order") {
    InputHarness harness;
    Seating& seating = harness.input.seating();
    CHECK(harness.input.joinKeyLabel() == "Enter");
    seating.join(leftKeys);
    harness.tap(Key::Space);
    CHECK_FALSE(harness.input.wantsToJoin());
    harness.tap(Key::Enter);
    CHECK(harness.input.wantsToJoin() == rightKeys);
    CHECK(seating.join(rightKeys) == 1);
    for (const std::size_t number : {5, 3, 0})
        harness.plugIn(number);
    harness.push(5, PadControl::South);
    CHECK(harness.input.wantsToJoin() == padDevice(5));
    CHECK(seating.join(padDevice(5)) == 2);
    CHECK(seating.join(padDevice(3)) == 3);
    CHECK_FALSE(seating.join(padDevice(0)));
}

TEST_CASE("a key that the lone keyboard player flies with does not bring in a second") {
    InputHarness harness;
    harness.input.seating().join(rightKeys);
    harness.tap(Key::Space);
    CHECK_FALSE(harness.input.wantsToJoin());
}

TEST_CASE("a pad that returns under another number resumes its own seat") {
    InputHarness harness;
    Seating& seating = harness.input.seating();
    harness.plugIn(0, test::xboxPad);
    harness.plugIn(1, test::playStationPad);
    seating.join(padDevice(0));
    seating.join(padDevice(1));
    harness.unplug(0);
    harness.unplug(1);
    CHECK(seating.firstLost() == 0);
    CHECK(seating.join(leftKeys) == 2);

    harness.plugIn(0, test::playStationPad);
    CHECK(seating.deviceOf(1) == padDevice(0));
    CHECK(seating.isLost(0));
    harness.plugIn(4, test::xboxPad);
    CHECK(seating.deviceOf(0) == padDevice(4));
    CHECK_FALSE(seating.firstLost());
}

TEST_CASE("when two lost pads are alike a press decides, and does nothing else") {
    InputHarness harness;
    Seating& seating = harness.input.seating();
    for (const std::size_t number : {0, 1}) {
        harness.plugIn(number);
        seating.join(padDevice(number));
    }
    harness.unplug(0);
    harness.unplug(1);
    harness.plugIn(2);
    harness.plugIn(3);
    CHECK(seating.firstLost() == 0);
    harness.push(3, PadControl::South);
    CHECK(seating.deviceOf(0) == padDevice(3));
    CHECK(harness.input.menu().empty());
    CHECK_FALSE(harness.after(1).buttons.any());
    harness.push(2, PadControl::Start);
    CHECK(seating.deviceOf(1) == padDevice(2));
}

TEST_CASE("menu actions say which device they came from") {
    InputHarness harness;
    harness.plugIn(6, test::playStationPad);
    harness.devices.press(Key::W);
    harness.devices.press(Key::Enter);
    harness.push(6, PadControl::West);
    const auto menu = harness.input.menu();
    REQUIRE(menu.size() == 3);
    CHECK((menu[0].action == MenuAction::Up && menu[0].device == leftKeys && menu[0].editsText));
    CHECK((menu[1].action == MenuAction::Accept && menu[1].device == rightKeys));
    CHECK((menu[2].action == MenuAction::Extra1 && menu[2].device == padDevice(6)));
}

TEST_CASE("a held direction repeats after a pause, and nothing else does") {
    InputHarness harness;
    harness.plugIn(0);
    const auto eventsIn = [&harness](int frames) {
        std::size_t count = 0;
        for (; frames > 0; --frames) {
            harness.frame();
            count += harness.input.menu().size();
        }
        return count;
    };
    harness.press(Key::Enter);
    harness.push(0, PadControl::LeftStickDown);
    CHECK(eventsIn(18) == 0);
    CHECK(eventsIn(60) == 12);
    harness.push(0, PadControl::LeftStickDown, 0);
    CHECK(eventsIn(60) == 0);
}

TEST_CASE("hints name the bindings in force") {
    InputHarness harness;
    harness.input.seating().join(rightKeys);
    CHECK(harness.input.label(Action::Fire, 0) == "Space");
    harness.input.seating().join(leftKeys);
    CHECK(harness.input.label(Action::Fire, 0) == "Enter");
    CHECK(harness.input.label(Action::Jump, 0) == "H");
    CHECK(harness.input.steeringLabel(leftKeys) == "WASD");
    CHECK(harness.input.steeringLabel(rightKeys) == "Arrows");
    CHECK(harness.input.label(MenuAction::Back) == "Esc");

    harness.plugIn(0, test::playStationPad);
    harness.push(0, PadControl::South);
    CHECK(harness.input.label(MenuAction::Back) == "○");
    CHECK(harness.input.label(Action::Jump, padDevice(0)) == "△+D-pad up");
    CHECK(harness.input.steeringLabel(padDevice(0)) == "L stick");

    harness.devices.keycaps[Key::W] = "Ц";
    harness.devices.keycaps[Key::Comma] = ";";
    harness.frame();
    CHECK(harness.input.label(Action::Dive, leftKeys) == "Ц");
    CHECK(harness.input.steeringLabel(leftKeys) == "ЦASD");
    CHECK(harness.input.menuSteeringLabel(leftKeys) == "ЦASD");
    CHECK(harness.input.label(Action::Slower, rightKeys) == "Semicolon");
}

} // namespace twinwake::input
