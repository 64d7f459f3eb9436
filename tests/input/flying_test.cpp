#include "harness.hpp"
#include "twinwake/game/tick_events.hpp"

#include <doctest/doctest.h>

#include <cmath>

namespace twinwake::input {
using flight::Button;
using flight::Controls;

constexpr Controls handsOff{.simpleSteering = true, .aimHelp = 60};

TEST_CASE("each half of the keyboard flies only its own seat") {
    InputHarness harness;
    harness.input.seating().join(leftKeys);
    harness.input.seating().join(rightKeys);
    harness.press(Key::D);
    harness.press(Key::Down);
    harness.press(Key::Enter);
    harness.after(60);
    const auto controls = harness.input.tick();
    CHECK(controls[0].roll == 127);
    CHECK(controls[0].pitch == 0);
    CHECK_FALSE(controls[0].buttons.any());
    CHECK(controls[1].roll == 0);
    CHECK(controls[1].pitch == -127);
    CHECK(controls[1].buttons == flight::Buttons{Button::Fire});
}

TEST_CASE("someone alone at the keyboard steers with either half") {
    for (const Key key : {Key::A, Key::Left}) {
        InputHarness harness;
        harness.input.seating().join(rightKeys);
        harness.press(key);
        CHECK(harness.after(60).roll == -127);
    }
}

TEST_CASE("a tap between ticks lasts one tick, and two taps stay two presses") {
    InputHarness harness;
    harness.input.seating().join(leftKeys);
    harness.tap(Key::F);
    harness.frame();
    CHECK(harness.after(1).buttons.has(Button::FireMissile));
    harness.tap(Key::F);
    CHECK_FALSE(harness.after(1).buttons.any());
    CHECK(harness.after(1).buttons.has(Button::FireMissile));
    CHECK_FALSE(harness.after(1).buttons.any());
    harness.tap(Key::D);
    CHECK(harness.after(1).roll > 0);
}

TEST_CASE("the key that leaves a menu does not fire, and losing focus lets go of everything") {
    InputHarness harness;
    harness.input.seating().join(leftKeys);
    harness.press(Key::Space);
    harness.input.resetControls();
    CHECK_FALSE(harness.after(1).buttons.any());
    harness.release(Key::Space);
    harness.press(Key::Space);
    harness.press(Key::W);
    CHECK(harness.after(30).buttons.has(Button::Fire));
    harness.devices.loseFocus();
    harness.frame();
    CHECK(harness.after(1) == handsOff);
}

TEST_CASE("direct keys reach full rate in 0.3 s and stop in 0.15 s") {
    InputHarness harness;
    harness.input.seating().join(leftKeys);
    harness.press(Key::W);
    CHECK(harness.after(35).pitch < 127);
    CHECK(harness.after(1).pitch == 127);
    harness.release(Key::W);
    CHECK(harness.after(17).pitch > 0);
    CHECK(harness.after(1).pitch == 0);
}

TEST_CASE("classic keys ramp, damp and recentre by fixed steps") {
    InputHarness harness;
    harness.input.seating().join(leftKeys);
    harness.change([](Options& options) {
        options.seats[0] = {.steering = Steering::Full, .keyResponse = KeyResponse::Classic};
    });
    harness.press(Key::D);
    harness.press(Key::S);
    const Controls fiveBeats = harness.after(5 * ticksPerBeat);
    CHECK(fiveBeats.roll == 5 * (7 - 2));
    CHECK(fiveBeats.pitch == 5 * (14 - 1));
    harness.release(Key::D);
    harness.release(Key::S);
    const Controls later = harness.after(10 * ticksPerBeat);
    CHECK(later.roll == 25 - 10 * 2);
    CHECK(later.pitch == 65 - 10);
    harness.tap(Key::W);
    CHECK(harness.after(1).pitch == 0);
}

TEST_CASE("a stick rises from any dead zone to full without a step") {
    for (const int deadZone : {0, 15, 50}) {
        for (const int sensitivity : {30, 100, 200}) {
            InputHarness harness;
            harness.plugIn(0);
            harness.input.seating().join(padDevice(0));
            harness.change([=](Options& options) {
                options.seats[0] = {.sensitivity = sensitivity, .deadZone = deadZone};
            });
            int last = 0;
            for (int step = 0; step <= 500; ++step) {
                harness.push(0, PadControl::LeftStickRight, static_cast<float>(step) / 500);
                const int roll = harness.after(1).roll;
                if (step <= deadZone * 5) REQUIRE(roll == 0);
                REQUIRE((roll >= last && roll <= last + 2));
                last = roll;
            }
            CHECK(last == 127);
        }
    }
}

TEST_CASE("inverting swaps a seat's turns but not its lean") {
    InputHarness harness;
    harness.input.seating().join(leftKeys);
    harness.change([](Options& options) { options.seats[0] = {.invertPitch = true}; });
    harness.press(Key::W);
    const Controls controls = harness.after(60);
    CHECK(controls.pitch == -127);
    CHECK(controls.leanAhead == 127 * 60 / 180);
}

TEST_CASE("a lean levels itself, unless that is switched off") {
    for (const bool selfLevelling : {true, false}) {
        InputHarness harness;
        harness.input.seating().join(leftKeys);
        harness.change([=](Options& options) { options.seats[0].selfLevelling = selfLevelling; });
        harness.press(Key::W);
        harness.press(Key::D);
        const Controls held = harness.after(240);
        CHECK(std::abs(std::hypot(held.leanRight, held.leanAhead) - (selfLevelling ? 42.3 : 127)) <
              1);
        harness.release(Key::W);
        harness.release(Key::D);
        CHECK(harness.after(60).leanRight == (selfLevelling ? 0 : held.leanRight));
    }
}

TEST_CASE("the mouse flies one seat, once it has moved") {
    InputHarness harness;
    harness.input.seating().join(leftKeys);
    harness.input.seating().join(rightKeys);
    harness.change([](Options& options) { options.mouseFlight = MouseFlight::Seat2; });
    harness.devices.moveMouse({0, 0});
    harness.frame();
    harness.input.resetControls();
    CHECK(harness.input.tick()[1] == handsOff);

    harness.devices.moveMouse({1200, 360});
    harness.devices.mouse.wheel = 1;
    harness.press(Key::MouseLeft);
    const auto controls = harness.input.tick();
    CHECK(controls[0] == handsOff);
    CHECK(controls[1] == Controls{.roll = 127,
                                  .throttle = 127,
                                  .leanRight = 127,
                                  .buttons = {Button::Fire},
                                  .simpleSteering = true,
                                  .aimHelp = 60});
}

TEST_CASE("a chord keeps its meaning whichever button is let go first") {
    InputHarness harness;
    harness.plugIn(2);
    harness.input.seating().join(padDevice(2));
    harness.push(2, PadControl::North);
    harness.push(2, PadControl::Down);
    CHECK(harness.input.pressed(Action::HarbourPilot, 0));
    CHECK_FALSE(harness.after(1).buttons.any());
    harness.push(2, PadControl::South);
    CHECK(harness.after(1).buttons.has(Button::Fire));
    harness.push(2, PadControl::North, 0);
    CHECK_FALSE(harness.input.held(Action::RearView, 0));
    harness.push(2, PadControl::Down, 0);
    harness.push(2, PadControl::Down);
    CHECK(harness.after(1).buttons.has(Button::RearView));
}

TEST_CASE("either stick and either trigger can be bound as an axis, and is analogue") {
    for (const PadControl control : every<PadControl>) {
        if (!isStick(control) && !isTrigger(control)) continue;
        InputHarness harness;
        harness.change([control](Options& options) {
            options.bindings[Scheme::Pad1] = {};
            options.bindings[Scheme::Pad1][Action::RollRight] = {PadChord{control}};
        });
        harness.plugIn(0);
        harness.input.seating().join(padDevice(0));
        // Half of the way from the dead zone to the end: 0.5 * (0.7 + 0.3 * 0.25) of 127.
        harness.push(0, control, 0.575F);
        CHECK(harness.after(1).roll == 49);
    }
}

TEST_CASE("up is up under simple steering, and full steering dives and yaws") {
    InputHarness harness;
    harness.plugIn(0);
    harness.input.seating().join(padDevice(0));
    harness.push(0, PadControl::LeftStickUp);
    harness.push(0, PadControl::RightStickLeft);
    const Controls simple = harness.after(1);
    CHECK((simple.simpleSteering && simple.pitch == 127 && simple.yaw == 0));
    harness.change([](Options& options) { options.seats[0] = {Steering::Full, 20}; });
    const Controls full = harness.after(1);
    CHECK((!full.simpleSteering && full.pitch == -127 && full.yaw == -127 && full.aimHelp == 20));
}

TEST_CASE("a throttle stick that is nearly at its end is hard over") {
    InputHarness harness;
    harness.plugIn(0);
    harness.input.seating().join(padDevice(0));
    harness.push(0, PadControl::RightStickUp, 0.86F);
    CHECK(harness.after(1).throttle >= flight::hardOver);
    harness.push(0, PadControl::RightStickUp, 0.7F);
    CHECK(harness.after(1).throttle < flight::hardOver);
}

TEST_CASE("when a drift ends, slower does not brake until it is pressed again") {
    InputHarness harness;
    harness.input.seating().join(leftKeys);
    harness.press(Key::Q);
    CHECK(harness.after(1).throttle == -127);
    game::TickEvents events;
    events.space.add({.kind = flight::EventKind::MoveEnded,
                      .subject = {.seat = 0},
                      .move = flight::Move::Drift});
    harness.input.followDrifts(events);
    harness.frame();
    CHECK(harness.after(1).throttle == 0);
    harness.release(Key::Q);
    harness.press(Key::Q);
    CHECK(harness.after(1).throttle == -127);
}

TEST_CASE("a control that is ignored while held works again once it has been let go") {
    InputHarness harness;
    harness.input.seating().join(leftKeys);
    harness.press(Key::E);
    harness.input.ignoreWhileHeld(Action::Faster);
    harness.input.resetControls();
    harness.frame();
    CHECK(harness.after(5).throttle == 0);
    harness.release(Key::E);
    harness.press(Key::E);
    CHECK(harness.after(5).throttle == flight::fullDeflection);
}

} // namespace twinwake::input
