#include "duel/duel_screen.hpp"
#include "harness.hpp"

#include <doctest/doctest.h>

namespace twinwake::ui {
namespace {

using flight::SeatIndex;
using input::Key;
using input::PadControl;
using test::Harness;

const flight::Controls& controlsIn(Harness& harness, SeatIndex seat) {
    return harness.top<DuelScreen>().duel().world.seats[seat].controls;
}

/// From the title: whoever opens the duel has the first seat, and the other joins by fire.
void seatPadAndKeys(Harness& harness, SeatIndex padSeat) {
    harness.plugIn(0);
    harness.tap(Key::S, harness.titleRow("Duel"));
    if (padSeat == 0) harness.tap(0, PadControl::South);
    harness.tap(Key::Space);
    harness.tap(Key::S);
    harness.tap(Key::W);
    if (padSeat == 1) harness.tap(0, PadControl::South);
    harness.tap(0, PadControl::Start);
    for (int press = 0; press < 4 && harness.screen() != "duel"; ++press)
        harness.tap(0, PadControl::South);
    REQUIRE(harness.screen() == "duel");
}

} // namespace

TEST_CASE("keyboard and pad each move only their own ship, either way round") {
    for (const SeatIndex padSeat : std::array<SeatIndex, 2>{0, 1}) {
        const SeatIndex keySeat = padSeat == 0 ? 1 : 0;
        Harness harness;
        seatPadAndKeys(harness, padSeat);

        harness.push(0, PadControl::LeftStickLeft);
        harness.push(0, PadControl::RightTrigger);
        harness.wait(0.4F);
        CHECK(controlsIn(harness, padSeat).roll == -flight::fullDeflection);
        CHECK(controlsIn(harness, padSeat).buttons == flight::Buttons{flight::Button::Fire});
        CHECK(controlsIn(harness, keySeat) ==
              flight::Controls{.simpleSteering = true, .aimHelp = 60});

        harness.push(0, PadControl::LeftStickLeft, 0);
        harness.push(0, PadControl::RightTrigger, 0);
        harness.devices.press(Key::W);
        harness.wait(0.4F);
        CHECK(controlsIn(harness, keySeat).pitch == flight::fullDeflection);
        CHECK(controlsIn(harness, padSeat) ==
              flight::Controls{.simpleSteering = true, .aimHelp = 60});
    }
}

TEST_CASE("a pad that drops out of a duel and returns under another number has its own seat") {
    Harness harness;
    seatPadAndKeys(harness, 1);
    harness.unplug(0);
    harness.frames();
    REQUIRE(harness.screen() == "pause");
    harness.plugIn(5);
    harness.tap(5, PadControl::Start);
    harness.push(5, PadControl::LeftStickUp);
    harness.frames(2);
    CHECK(controlsIn(harness, 1).pitch == flight::fullDeflection);
    CHECK(controlsIn(harness, 0) == flight::Controls{.simpleSteering = true, .aimHelp = 60});
}

TEST_CASE("in a duel, stick response rises from the dead zone without a step") {
    Harness harness;
    seatPadAndKeys(harness, 0);
    int last = 0;
    for (int perCent = 0; perCent <= 100; ++perCent) {
        harness.push(0, PadControl::LeftStickRight, static_cast<float>(perCent) / 100);
        harness.frames();
        const int rise = controlsIn(harness, 0).roll - last;
        const int steepest = perCent <= 15 ? 0 : perCent <= 18 ? 2 : 3;
        CHECK((rise >= 0 && rise <= steepest));
        last += rise;
    }
    CHECK(last == flight::fullDeflection);
}

} // namespace twinwake::ui
