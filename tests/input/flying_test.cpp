#include "desk.hpp"

#include <doctest/doctest.h>

#include <cmath>

namespace twinwake::input {
using flight::Button;
using flight::Controls;

TEST_CASE("each half of the keyboard flies only its own seat") {
    Desk desk;
    desk.input.seating().join(leftKeys);
    desk.input.seating().join(rightKeys);
    desk.press(Key::D);
    desk.press(Key::Down);
    desk.press(Key::Enter);
    desk.after(60);
    const auto controls = desk.input.tick();
    CHECK(controls[0].roll == 127);
    CHECK(controls[0].pitch == 0);
    CHECK_FALSE(controls[0].buttons.any());
    CHECK(controls[1].roll == 0);
    CHECK(controls[1].pitch == 127);
    CHECK(controls[1].buttons == flight::Buttons{Button::Fire});
}

TEST_CASE("someone alone at the keyboard steers with either half") {
    for (const Key key : {Key::A, Key::Left}) {
        Desk desk;
        desk.input.seating().join(rightKeys);
        desk.press(key);
        CHECK(desk.after(60).roll == -127);
    }
}

TEST_CASE("a tap between ticks lasts one tick, and two taps stay two presses") {
    Desk desk;
    desk.input.seating().join(leftKeys);
    desk.tap(Key::F);
    desk.frame();
    CHECK(desk.after(1).buttons.has(Button::FireMissile));
    desk.tap(Key::F);
    CHECK_FALSE(desk.after(1).buttons.any());
    CHECK(desk.after(1).buttons.has(Button::FireMissile));
    CHECK_FALSE(desk.after(1).buttons.any());
    desk.tap(Key::D);
    CHECK(desk.after(1).roll > 0);
}

TEST_CASE("the key that leaves a menu does not fire, and losing focus lets go of everything") {
    Desk desk;
    desk.input.seating().join(leftKeys);
    desk.press(Key::Space);
    desk.input.resetControls();
    CHECK_FALSE(desk.after(1).buttons.any());
    desk.release(Key::Space);
    desk.press(Key::Space);
    desk.press(Key::W);
    CHECK(desk.after(30).buttons.has(Button::Fire));
    desk.devices.loseFocus();
    desk.frame();
    CHECK(desk.after(1) == Controls{});
}

TEST_CASE("direct keys reach full rate in 0.3 s and stop in 0.15 s") {
    Desk desk;
    desk.input.seating().join(leftKeys);
    desk.press(Key::S);
    CHECK(desk.after(35).pitch < 127);
    CHECK(desk.after(1).pitch == 127);
    desk.release(Key::S);
    CHECK(desk.after(17).pitch > 0);
    CHECK(desk.after(1).pitch == 0);
}

TEST_CASE("classic keys ramp, damp and recentre by the original's steps") {
    Desk desk;
    desk.input.seating().join(leftKeys);
    desk.change([](Options& options) { options.seats[0].keyResponse = KeyResponse::Classic; });
    desk.press(Key::D);
    desk.press(Key::S);
    const Controls fiveBeats = desk.after(5 * ticksPerBeat);
    CHECK(fiveBeats.roll == 5 * (7 - 2));
    CHECK(fiveBeats.pitch == 5 * (14 - 1));
    desk.release(Key::D);
    desk.release(Key::S);
    const Controls later = desk.after(10 * ticksPerBeat);
    CHECK(later.roll == 25 - 10 * 2);
    CHECK(later.pitch == 65 - 10);
    desk.tap(Key::W);
    CHECK(desk.after(1).pitch == 0);
}

TEST_CASE("a stick rises from any dead zone to full without a step") {
    for (const int deadZone : {0, 15, 50}) {
        for (const int sensitivity : {30, 100, 200}) {
            Desk desk;
            desk.plugIn(0);
            desk.input.seating().join(padDevice(0));
            desk.change([=](Options& options) {
                options.seats[0] = {.sensitivity = sensitivity, .deadZone = deadZone};
            });
            int last = 0;
            for (int step = 0; step <= 500; ++step) {
                desk.push(0, PadControl::LeftStickRight, static_cast<float>(step) / 500);
                const int roll = desk.after(1).roll;
                if (step <= deadZone * 5) REQUIRE(roll == 0);
                REQUIRE((roll >= last && roll <= last + 2));
                last = roll;
            }
            CHECK(last == 127);
        }
    }
}

TEST_CASE("inverting swaps a seat's turns but not its lean") {
    Desk desk;
    desk.input.seating().join(leftKeys);
    desk.change([](Options& options) { options.seats[0] = {.invertPitch = true}; });
    desk.press(Key::W);
    const Controls controls = desk.after(60);
    CHECK(controls.pitch == 127);
    CHECK(controls.leanAhead == 127 * 60 / 180);
}

TEST_CASE("a lean levels itself, unless that is switched off") {
    for (const bool selfLevelling : {true, false}) {
        Desk desk;
        desk.input.seating().join(leftKeys);
        desk.change([=](Options& options) { options.seats[0].selfLevelling = selfLevelling; });
        desk.press(Key::W);
        desk.press(Key::D);
        const Controls held = desk.after(240);
        CHECK(std::abs(std::hypot(held.leanRight, held.leanAhead) - (selfLevelling ? 42.3 : 127)) <
              1);
        desk.release(Key::W);
        desk.release(Key::D);
        CHECK(desk.after(60).leanRight == (selfLevelling ? 0 : held.leanRight));
    }
}

TEST_CASE("the mouse flies one seat, once it has moved") {
    Desk desk;
    desk.input.seating().join(leftKeys);
    desk.input.seating().join(rightKeys);
    desk.change([](Options& options) { options.mouseFlight = MouseFlight::Seat2; });
    desk.devices.moveMouse({0, 0});
    desk.frame();
    desk.input.resetControls();
    CHECK(desk.input.tick()[1] == Controls{});

    desk.devices.moveMouse({1200, 360});
    desk.devices.mouse.wheel = 1;
    desk.press(Key::MouseLeft);
    const auto controls = desk.input.tick();
    CHECK(controls[0] == Controls{});
    CHECK(controls[1] ==
          Controls{.roll = 127, .throttle = 127, .leanRight = 127, .buttons = {Button::Fire}});
}

TEST_CASE("a chord keeps its meaning whichever button is let go first") {
    Desk desk;
    desk.plugIn(2);
    desk.input.seating().join(padDevice(2));
    desk.push(2, PadControl::North);
    desk.push(2, PadControl::Down);
    CHECK(desk.input.pressed(Action::DockingComputer, 0));
    CHECK_FALSE(desk.after(1).buttons.any());
    desk.push(2, PadControl::South);
    CHECK(desk.after(1).buttons.has(Button::Fire));
    desk.push(2, PadControl::North, 0);
    CHECK_FALSE(desk.input.held(Action::RearView, 0));
    desk.push(2, PadControl::Down, 0);
    desk.push(2, PadControl::Down);
    CHECK(desk.after(1).buttons.has(Button::RearView));
}

TEST_CASE("a trigger that is absent, or has never moved, is not half pulled") {
    const PadLayout& layout = storage::builtInPadLayouts()[PadDriver::XboxLinux];
    RawPad raw;
    Pad pad;
    for (const std::optional<float> position : {std::optional{0.0F}, std::optional<float>{}}) {
        raw.axes[RawAxis::R] = position;
        pad.update(raw, layout);
        CHECK(pad.travel(PadControl::RightTrigger) == 0);
    }
    raw.axes[RawAxis::R] = 1;
    pad.update(raw, layout);
    CHECK(pad.pressed().has(PadControl::RightTrigger));
}

TEST_CASE("a control that is ignored while held works again once it has been let go") {
    Desk desk;
    desk.input.seating().join(leftKeys);
    desk.press(Key::E);
    desk.input.ignoreWhileHeld(Action::Faster);
    desk.input.resetControls();
    desk.frame();
    CHECK(desk.after(5).throttle == 0);
    desk.release(Key::E);
    desk.press(Key::E);
    CHECK(desk.after(5).throttle == flight::fullDeflection);
}

} // namespace twinwake::input
