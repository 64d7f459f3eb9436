#pragma once

#include "sdl/subsystem.hpp"
#include "twinwake/input/pad.hpp"
#include "twinwake/input/rumble.hpp"

#include <memory>

namespace twinwake::platform {

/// One open device: a controller if SDL knows its layout, and until then a bare joystick.
class Gamepad {
public:
    /// `index` is its present place in SDL's list.
    explicit Gamepad(int index);

    [[nodiscard]] bool attached() const;
    [[nodiscard]] SDL_JoystickID instance() const;
    /// Makes it a controller, if SDL now has a layout for it.
    void lookForLayout(int index);

    /// So that a press that is over before the next report still shows in it.
    void notePress(Uint8 button) { tapped_.set(button); }
    [[nodiscard]] input::PadReport report(bool focused);
    void run(input::Motors motors);

private:
    [[nodiscard]] Table<input::PadControl, float> travel() const;

    std::unique_ptr<SDL_Joystick, decltype(&SDL_JoystickClose)> joystick_;
    std::unique_ptr<SDL_GameController, decltype(&SDL_GameControllerClose)> controller_;
    input::PadReport atRest_;
    std::bitset<UINT8_MAX + 1> tapped_;
};

} // namespace twinwake::platform
