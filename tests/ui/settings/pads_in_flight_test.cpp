#include "couch.hpp"
#include "duel/duel_screen.hpp"

#include <doctest/doctest.h>

namespace twinwake::ui {
namespace {

using flight::SeatIndex;
using input::Key;
using input::PadControl;
using test::Couch;

const flight::Controls& controlsIn(Couch& couch, SeatIndex seat) {
    return couch.top<DuelScreen>().duel().world.seats[seat].controls;
}

/// From the title: whoever opens the duel has the first seat, and the other joins by fire.
void seatPadAndKeys(Couch& couch, SeatIndex padSeat) {
    couch.plugIn(0);
    if (padSeat == 0) couch.tap(0, PadControl::South);
    couch.tap(Key::Space);
    couch.tap(Key::S);
    couch.tap(Key::W);
    if (padSeat == 1) couch.tap(0, PadControl::South);
    couch.tap(0, PadControl::Start);
    for (int press = 0; press < 4 && couch.screen() != "duel"; ++press)
        couch.tap(0, PadControl::South);
    REQUIRE(couch.screen() == "duel");
}

} // namespace

TEST_CASE("keyboard and pad each move only their own ship, either way round") {
    for (const SeatIndex padSeat : std::array<SeatIndex, 2>{0, 1}) {
        const SeatIndex keySeat = padSeat == 0 ? 1 : 0;
        Couch couch;
        seatPadAndKeys(couch, padSeat);

        couch.push(0, PadControl::LeftStickLeft);
        couch.push(0, PadControl::RightTrigger);
        couch.wait(0.4F);
        CHECK(controlsIn(couch, padSeat).roll == -flight::fullDeflection);
        CHECK(controlsIn(couch, padSeat).buttons == flight::Buttons{flight::Button::Fire});
        CHECK(controlsIn(couch, keySeat) == flight::Controls{});

        couch.push(0, PadControl::LeftStickLeft, 0);
        couch.push(0, PadControl::RightTrigger, 0);
        couch.devices.press(Key::S);
        couch.wait(0.4F);
        CHECK(controlsIn(couch, keySeat).pitch == flight::fullDeflection);
        CHECK(controlsIn(couch, padSeat) == flight::Controls{});
    }
}

TEST_CASE("a pad that drops out of a duel and returns under another number has its own seat") {
    Couch couch;
    seatPadAndKeys(couch, 1);
    couch.unplug(0);
    couch.frames();
    REQUIRE(couch.screen() == "pause");
    couch.plugIn(5);
    couch.tap(5, PadControl::Start);
    couch.push(5, PadControl::LeftStickDown);
    couch.frames(2);
    CHECK(controlsIn(couch, 1).pitch == flight::fullDeflection);
    CHECK(controlsIn(couch, 0) == flight::Controls{});
}

TEST_CASE("in a duel, stick response rises from the dead zone without a step") {
    Couch couch;
    seatPadAndKeys(couch, 0);
    int last = 0;
    for (int perCent = 0; perCent <= 100; ++perCent) {
        couch.push(0, PadControl::LeftStickRight, static_cast<float>(perCent) / 100);
        couch.frames();
        const int rise = controlsIn(couch, 0).roll - last;
        const int steepest = perCent <= 15 ? 0 : perCent <= 18 ? 2 : 3;
        CHECK((rise >= 0 && rise <= steepest));
        last += rise;
    }
    CHECK(last == flight::fullDeflection);
}

} // namespace twinwake::ui
