#include "twinwake/input/pad_layout.hpp"

#include <doctest/doctest.h>

namespace twinwake::input {
namespace {

/// Button 9 is stuck down, and the last axis is a trigger.
struct Surveyed {
    RawPad pad{.axes = {0, 0, -1}, .buttons = 1U << 9U};
    PadSurvey survey{pad};

    void tap(std::size_t button) {
        for (const bool down : {true, false}) {
            pad.buttons[button] = down;
            survey.update(pad);
        }
    }
    void move(std::size_t axis, float to) {
        for (const float position : {to, float{pad.axes[axis]}}) {
            pad.axes[axis] = position;
            survey.update(pad);
        }
    }
};

} // namespace

TEST_CASE("a survey skips what a pad lacks, but nothing that the menus need") {
    Surveyed tiny;
    tiny.tap(2);
    tiny.tap(2);
    CHECK(tiny.survey.asked() == PadControl::East);
    tiny.tap(1);
    tiny.move(1, 1);
    tiny.move(1, -1); // As a stick springs back.
    tiny.move(0, 1);
    tiny.tap(2);
    CHECK(tiny.survey.asked() == PadControl::Start);
    tiny.tap(7);
    for (int skips = 0; skips < 11; ++skips)
        tiny.tap(2);
    CHECK_FALSE(tiny.survey.asked());
    CHECK(mappingOf({.name = "Tiny,\npad", .guid = "03"}, tiny.survey.layout()) ==
          "03,Tiny  pad,a:b2,b:b1,start:b7,-lefty:+a1,+lefty:-a1,-leftx:-a0,+leftx:+a0,");
}

TEST_CASE("a survey goes back a step, and takes a trigger's axis before its button") {
    Surveyed usual;
    usual.tap(0);
    usual.tap(1);
    usual.move(0, -1);
    usual.tap(1);
    CHECK_FALSE(usual.survey.layout()[PadControl::LeftStickDown]);
    usual.move(1, -1);
    usual.move(0, 1);
    for (const std::size_t button : {7, 2, 3, 4, 5})
        usual.tap(button);
    REQUIRE(usual.survey.asked() == PadControl::LeftTrigger);
    usual.pad.buttons[6] = true;
    usual.survey.update(usual.pad);
    usual.move(2, 1);
    usual.pad.buttons[6] = false;
    usual.survey.update(usual.pad);
    CHECK(usual.survey.asked() == PadControl::RightTrigger);
    CHECK(usual.survey.layout()[PadControl::LeftTrigger] == PadSource{PadSource::Kind::Rising, 2});
}

} // namespace twinwake::input
