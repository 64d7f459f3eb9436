#pragma once

#include "menu.hpp"
#include "response.hpp"

namespace twinwake::input {

/// What all the bindings of an action say in one frame.
struct Input::Reading {
    bool pressed{};
    bool held{};
    bool keyHeld{}; ///< By a key or a button, as opposed to a stick or a trigger.
    float travel{}; ///< Of a stick or a trigger.

    [[nodiscard]] bool active() const { return held || travel > 0; }

    void add(const Reading& other) {
        pressed = pressed || other.pressed;
        held = held || other.held;
        keyHeld = keyHeld || other.keyHeld;
        travel = std::max(travel, other.travel);
    }
};

struct SeatMemory {
    Table<Action, bool> tapped; ///< Pressed since the last tick.
    flight::Buttons armed;      ///< Pressed at least once since the controls were reset.
    flight::Buttons sent;
    KeyRamp roll;
    KeyRamp pitch;
    KeyRamp yaw;
    Leaner leaner;
    float wheelTicks{}; ///< Of throttle still owed to the mouse wheel; negative is slower.
};

struct Input::Memory {
    MenuReader menu;
    /// The controls that went down while shift was held. They keep that meaning until let go.
    std::array<Flags<PadControl>, maxPads> shifted;
    std::bitset<maxPads> spent;
    std::array<std::vector<Rumble>, maxPads> rumbles; ///< With the time that each has left.
    std::vector<std::string> mappings;                ///< Not yet passed on.
    std::array<SeatMemory, flight::maxSeats> seats;
    std::array<Table<Action, bool>, flight::maxSeats> ignored; ///< Until let go.
    bool steersOnRight{}; ///< Whoever has the whole keyboard last steered with its right half.
    /// Where the pointer lay when flight began. It does not steer until it has moved.
    std::optional<Pixel> mouseParked;
};

} // namespace twinwake::input
