#include "couch.hpp"
#include "duel/duel_screen.hpp"
#include "twinwake/base/unicode.hpp"
#include "twinwake/files/files.hpp"

#include <doctest/doctest.h>

namespace twinwake::platform {
namespace {

using input::PadControl;
using test::Couch;
using test::VirtualPad;

constexpr std::array fourMakes{test::xbox360, test::dualShock, test::switchPro, test::xboxOne};

struct FourInADuel : Couch {
    std::array<std::optional<VirtualPad>, 4> held;

    FourInADuel() {
        for (std::size_t seat = held.size(); seat-- > 0;) // So that no pad has its seat's number.
            held[seat].emplace(fourMakes[seat]);
        frames();
        tap(*held[0], SDL_CONTROLLER_BUTTON_DPAD_DOWN);
        for (int press = 0; press < 20 && screen() != "lobby"; ++press)
            tap(*held[0], SDL_CONTROLLER_BUTTON_A);
        for (std::size_t seat = 1; seat < held.size(); ++seat)
            tap(*held[seat], SDL_CONTROLLER_BUTTON_A);
        for (std::size_t press = 0; press < 20 && screen() != "duel"; ++press)
            tap(*held[press % 4], SDL_CONTROLLER_BUTTON_START);
        REQUIRE(screen() == "duel");
        REQUIRE(world().seats.size() == 4);
    }

    const flight::World& world() {
        return dynamic_cast<ui::DuelScreen&>(game->frame().screens.top()).duel().world;
    }

    void checkEachFliesItsOwn() {
        for (std::size_t mover = 0; mover < held.size(); ++mover) {
            held[mover]->move(SDL_CONTROLLER_AXIS_LEFTY, -1); // Up.
            held[mover]->move(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1);
            frames(3);
            for (std::size_t seat = 0; seat < held.size(); ++seat) {
                const flight::Controls& controls = world().seats[seat].controls;
                CHECK(controls.pitch == (seat == mover ? flight::fullDeflection : 0));
                CHECK(controls.buttons.has(flight::Button::Fire) == (seat == mover));
            }
            held[mover]->move(SDL_CONTROLLER_AXIS_LEFTY, 0);
            held[mover]->move(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, -1);
        }
    }
};

} // namespace

TEST_CASE("four pads join, fly only their own ships, drop out and return to their seats") {
    FourInADuel couch;
    couch.checkEachFliesItsOwn();

    for (std::optional<VirtualPad>& pad : couch.held)
        pad.reset();
    couch.frames(2);
    REQUIRE(couch.screen() == "pause");
    for (const std::size_t seat : {2, 0, 3, 1})
        couch.held[seat].emplace(fourMakes[seat]);
    couch.frames(60);
    couch.tap(*couch.held[1], SDL_CONTROLLER_BUTTON_START);
    REQUIRE(couch.screen() == "duel");
    couch.checkEachFliesItsOwn();
}

TEST_CASE("each of four pads rumbles for its own seat alone, and stops") {
    FourInADuel couch;
    for (flight::SeatIndex shaken = 0; shaken < 4; ++shaken) {
        couch.input().rumble(shaken, {{1, 1}, 0.1F});
        couch.frames();
        for (std::size_t seat = 0; seat < 4; ++seat)
            CHECK(couch.held[seat]->shaking == (seat == shaken));
        couch.frames(7);
        CHECK_FALSE(couch.held[shaken]->shaking);
    }
}

TEST_CASE("a pad rumbles when the computer shoots its ship") {
    Couch couch;
    VirtualPad pad{test::xbox360};
    VirtualPad bystander{test::dualShock};
    couch.frames();
    couch.tap(pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    for (int press = 0; press < 20 && couch.screen() != "duel"; ++press)
        couch.tap(pad, SDL_CONTROLLER_BUTTON_A);
    REQUIRE(couch.screen() == "duel");
    CHECK_FALSE(pad.shaking);
    for (int frame = 0; frame < 60 * 120 && !pad.shaking; ++frame)
        couch.frames();
    CHECK(pad.shaking);
    CHECK_FALSE(bystander.shaking);
}

TEST_CASE("hints use each pad's own markings, which the font has") {
    FourInADuel couch;
    const auto expected = std::to_array<std::string>({"Ⓐ Start", "✕ Options", "🅑 ⊕", "Ⓐ ☰"});
    for (flight::SeatIndex seat = 0; seat < 4; ++seat)
        CHECK(couch.input().label(input::Action::Fire, seat) + " " +
                  couch.input().label(input::Action::Pause, seat) ==
              expected[seat]);
    for (const input::PadMake make : every<input::PadMake>)
        for (const PadControl control : every<PadControl>)
            for (std::string_view label = labelOf(control, make); !label.empty();)
                CHECK(render::canDraw(takeCharacter(label)));
}

TEST_CASE("triggers are analogue, a tap between frames counts, and nothing moves out of focus") {
    Couch couch;
    VirtualPad pad{test::xbox360};
    couch.frames();
    const auto travelOf = [&](PadControl control) {
        return couch.devices.pads[0]->travel[control];
    };
    pad.move(SDL_CONTROLLER_AXIS_TRIGGERLEFT, -0.5F);
    pad.move(SDL_CONTROLLER_AXIS_RIGHTX, -0.3F);
    for (const bool down : {true, false}) {
        pad.press(SDL_CONTROLLER_BUTTON_Y, down);
        SDL_JoystickUpdate();
    }
    couch.frames();
    CHECK(travelOf(PadControl::LeftTrigger) == doctest::Approx(0.25).epsilon(0.001));
    CHECK(travelOf(PadControl::RightStickLeft) == doctest::Approx(0.3).epsilon(0.001));
    CHECK(travelOf(PadControl::North) == 1);
    couch.frames();
    CHECK(travelOf(PadControl::North) == 0);
    couch.focused = false;
    couch.frames();
    CHECK(travelOf(PadControl::RightStickLeft) == 0);
}

TEST_CASE("an unknown pad opens the wizard by itself, works as it was taught, and is remembered") {
    const auto work = [](VirtualPad& pad, PadControl control, bool on) {
        using enum PadControl;
        const float push = on ? 1 : 0;
        switch (control) { // Nothing is where SDL would expect it, and one stick is upside down.
        case LeftStickUp: return pad.move(3, push);
        case LeftStickRight: return pad.move(2, push);
        case RightStickUp: return pad.move(0, -push);
        case RightStickRight: return pad.move(1, push);
        case LeftTrigger: return pad.move(5, 2 * push - 1);
        case RightTrigger: return pad.move(4, 2 * push - 1);
        case Up: return pad.pointHat(on ? SDL_HAT_UP : SDL_HAT_CENTERED);
        case Left: return pad.pointHat(on ? SDL_HAT_LEFT : SDL_HAT_CENTERED);
        case LeftStickDown: return pad.move(3, -push);
        default: return pad.press(14 - static_cast<int>(control), on);
        }
    };
    const auto heldBy = [&](Couch& couch, VirtualPad& pad, PadControl control) {
        work(pad, control, true);
        couch.frames();
        const Flags<PadControl> held = couch.input().pads()[0]->held();
        work(pad, control, false);
        couch.frames();
        return held;
    };
    using enum PadControl;
    std::vector answers{South, East,         LeftStickUp,     LeftStickRight, Start,          West,
                        North, LeftBumper,   RightBumper,     LeftTrigger,    RightTrigger,   Back,
                        Up,    RightStickUp, RightStickRight, LeftStickClick, RightStickClick};
    std::string stored;
    {
        Couch couch;
        VirtualPad pad{std::nullopt};
        couch.frames(2);
        CHECK(couch.screen() == "title");
        couch.tap(pad, 3);
        for (const PadControl control : answers) {
            REQUIRE(couch.screen() == "pad wizard");
            heldBy(couch, pad, control);
        }
        CHECK(couch.screen() == "title");
        answers.insert(answers.end(), {Left, LeftStickDown});
        for (const PadControl control : answers)
            CHECK_MESSAGE(heldBy(couch, pad, control) == Flags<PadControl>{control},
                          nameOf(control));
        stored = readFile(couch.library.data().pads(), megabyte);
    }
    Couch later;
    VirtualPad pad{std::nullopt};
    later.frames(2);
    REQUIRE_FALSE(later.devices.pads[0]->mapped);
    later.folder.write("gamecontrollerdb.txt",
                       stored + stored.substr(0, 33) + "Wrong,a:b0,platform:Elsewhere,");
    later.pads.carryOut(ui::App{later.library, {}}.takePadOrders());
    CHECK(heldBy(later, pad, South) == Flags<PadControl>{South});
}

} // namespace twinwake::platform
