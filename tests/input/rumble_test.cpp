#include "harness.hpp"
#include "twinwake/game/tick_events.hpp"

#include <doctest/doctest.h>

namespace twinwake::input {
namespace {

/// Pad 3 has the first seat, and pad 0 the second.
struct RumblingPads : InputHarness {
    RumblingPads() {
        for (const std::size_t number : {3, 0}) {
            plugIn(number);
            input.seating().join(padDevice(number));
        }
    }
    Motors motorsOf(std::size_t number) { return input.takePadOrders().motors[number]; }
};

} // namespace

TEST_CASE("overlapping rumbles follow the strongest, at the seat's setting, and then stop") {
    RumblingPads pads;
    pads.change([](Options& options) {
        options.seats[0].rumble = 50;
        options.seats[1].rumble = 0;
    });
    pads.input.rumble(0, {{1, 0}, 2.5F * InputHarness::frameSeconds});
    pads.input.rumble(0, {{0.5F, 0.5F}, 4.5F * InputHarness::frameSeconds});
    pads.input.rumble(1, {{1, 1}, 1});
    CHECK(pads.motorsOf(0) == Motors{});
    for (const Motors expected :
         {Motors{0.5F, 0.25F}, {0.5F, 0.25F}, {0.5F, 0.25F}, {0.25F, 0.25F}, {0.25F, 0.25F}, {}}) {
        CHECK(pads.motorsOf(3) == expected);
        pads.frame();
    }
}

TEST_CASE("a hit or a collision shakes only the pad whose ship took it") {
    for (const auto kind :
         {flight::EventKind::Hit, flight::EventKind::Bumped, flight::EventKind::Destroyed}) {
        RumblingPads pads;
        game::TickEvents events;
        events.space.add({.kind = kind, .subject = {.seat = 1}, .other = {.seat = 0}});
        rumbleFor(events, pads.input);
        CHECK(pads.motorsOf(0).heavy > 0);
        CHECK(pads.motorsOf(3) == Motors{});
    }
    RumblingPads pads;
    game::TickEvents events;
    events.ground.add({.kind = surface::EventKind::Crashed, .seat = 0});
    rumbleFor(events, pads.input);
    CHECK(pads.motorsOf(3).heavy > 0);
    CHECK(pads.motorsOf(0) == Motors{});
}

} // namespace twinwake::input
