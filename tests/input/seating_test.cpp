#include "desk.hpp"

#include <doctest/doctest.h>

namespace twinwake::input {

TEST_CASE("fire on a free device asks to join, and seats fill in order") {
    Desk desk;
    Seating& seating = desk.input.seating();
    CHECK(desk.input.joinKeyLabel() == "Enter");
    seating.join(leftKeys);
    desk.tap(Key::Space);
    CHECK_FALSE(desk.input.wantsToJoin());
    desk.tap(Key::Enter);
    CHECK(desk.input.wantsToJoin() == rightKeys);
    CHECK(seating.join(rightKeys) == 1);
    for (const std::size_t number : {5, 3, 0})
        desk.plugIn(number);
    desk.push(5, PadControl::South);
    CHECK(desk.input.wantsToJoin() == padDevice(5));
    CHECK(seating.join(padDevice(5)) == 2);
    CHECK(seating.join(padDevice(3)) == 3);
    CHECK_FALSE(seating.join(padDevice(0)));
}

TEST_CASE("a key that the lone keyboard player flies with does not bring in a second") {
    Desk desk;
    desk.input.seating().join(rightKeys);
    desk.tap(Key::Space);
    CHECK_FALSE(desk.input.wantsToJoin());
}

TEST_CASE("a pad that returns under another number resumes its own seat") {
    Desk desk;
    Seating& seating = desk.input.seating();
    desk.plugIn(0, test::xboxPad);
    desk.plugIn(1, test::playStationPad);
    seating.join(padDevice(0));
    seating.join(padDevice(1));
    desk.unplug(0);
    desk.unplug(1);
    CHECK(seating.firstLost() == 0);
    CHECK(seating.join(leftKeys) == 2);

    desk.plugIn(0, test::playStationPad);
    CHECK(seating.deviceOf(1) == padDevice(0));
    CHECK(seating.isLost(0));
    desk.plugIn(4, test::xboxPad);
    CHECK(seating.deviceOf(0) == padDevice(4));
    CHECK_FALSE(seating.firstLost());
}

TEST_CASE("when two lost pads are alike a press decides, and does nothing else") {
    Desk desk;
    Seating& seating = desk.input.seating();
    for (const std::size_t number : {0, 1}) {
        desk.plugIn(number);
        seating.join(padDevice(number));
    }
    desk.unplug(0);
    desk.unplug(1);
    desk.plugIn(2);
    desk.plugIn(3);
    CHECK(seating.firstLost() == 0);
    desk.push(3, PadControl::South);
    CHECK(seating.deviceOf(0) == padDevice(3));
    CHECK(desk.input.menu().empty());
    CHECK_FALSE(desk.after(1).buttons.any());
    desk.push(2, PadControl::Start);
    CHECK(seating.deviceOf(1) == padDevice(2));
}

TEST_CASE("menu actions say which device they came from") {
    Desk desk;
    desk.plugIn(6, test::playStationPad);
    desk.devices.press(Key::W);
    desk.devices.press(Key::Enter);
    desk.push(6, PadControl::West);
    const auto menu = desk.input.menu();
    REQUIRE(menu.size() == 3);
    CHECK((menu[0].action == MenuAction::Up && menu[0].device == leftKeys && menu[0].editsText));
    CHECK((menu[1].action == MenuAction::Accept && menu[1].device == rightKeys));
    CHECK((menu[2].action == MenuAction::Extra1 && menu[2].device == padDevice(6)));
}

TEST_CASE("a held direction repeats after a pause, and nothing else does") {
    Desk desk;
    desk.plugIn(0);
    const auto eventsIn = [&desk](int frames) {
        std::size_t count = 0;
        for (; frames > 0; --frames) {
            desk.frame();
            count += desk.input.menu().size();
        }
        return count;
    };
    desk.press(Key::Enter);
    desk.push(0, PadControl::LeftStickDown);
    CHECK(eventsIn(18) == 0);
    CHECK(eventsIn(60) == 12);
    desk.push(0, PadControl::LeftStickDown, 0);
    CHECK(eventsIn(60) == 0);
}

TEST_CASE("hints name the bindings in force") {
    Desk desk;
    desk.input.seating().join(rightKeys);
    CHECK(desk.input.label(Action::Fire, 0) == "Space");
    desk.input.seating().join(leftKeys);
    CHECK(desk.input.label(Action::Fire, 0) == "Enter");
    CHECK(desk.input.label(Action::Hyperspace, 0) == "H");
    CHECK(desk.input.steeringLabel(leftKeys) == "WASD");
    CHECK(desk.input.steeringLabel(rightKeys) == "Arrows");
    CHECK(desk.input.label(MenuAction::Back) == "Esc");

    desk.plugIn(0, test::playStationPad);
    desk.push(0, PadControl::South);
    CHECK(desk.input.label(MenuAction::Back) == "Circle");
    CHECK(desk.input.label(Action::Hyperspace, padDevice(0)) == "Triangle+D-pad up");
    CHECK(desk.input.steeringLabel(padDevice(0)) == "L stick");

    desk.devices.keycaps[Key::W] = Key::Z;
    desk.frame();
    CHECK(desk.input.label(Action::Dive, leftKeys) == "Z");
}

} // namespace twinwake::input
