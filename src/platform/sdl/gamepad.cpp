#include "sdl/gamepad.hpp"

#include "twinwake/shell/log.hpp"

#include <algorithm>

namespace twinwake::platform {
namespace {

using input::PadControl;
using input::PadMake;

constexpr auto padButtons = std::to_array<std::pair<PadControl, SDL_GameControllerButton>>({
    {PadControl::South, SDL_CONTROLLER_BUTTON_A},
    {PadControl::East, SDL_CONTROLLER_BUTTON_B},
    {PadControl::West, SDL_CONTROLLER_BUTTON_X},
    {PadControl::North, SDL_CONTROLLER_BUTTON_Y},
    {PadControl::LeftBumper, SDL_CONTROLLER_BUTTON_LEFTSHOULDER},
    {PadControl::RightBumper, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER},
    {PadControl::Back, SDL_CONTROLLER_BUTTON_BACK},
    {PadControl::Start, SDL_CONTROLLER_BUTTON_START},
    {PadControl::LeftStickClick, SDL_CONTROLLER_BUTTON_LEFTSTICK},
    {PadControl::RightStickClick, SDL_CONTROLLER_BUTTON_RIGHTSTICK},
    {PadControl::Up, SDL_CONTROLLER_BUTTON_DPAD_UP},
    {PadControl::Down, SDL_CONTROLLER_BUTTON_DPAD_DOWN},
    {PadControl::Left, SDL_CONTROLLER_BUTTON_DPAD_LEFT},
    {PadControl::Right, SDL_CONTROLLER_BUTTON_DPAD_RIGHT},
});

struct HalfAxis {
    PadControl control;
    SDL_GameControllerAxis axis;
    float sign;
};

constexpr auto padAxes = std::to_array<HalfAxis>({
    {PadControl::LeftTrigger, SDL_CONTROLLER_AXIS_TRIGGERLEFT, 1},
    {PadControl::RightTrigger, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1},
    {PadControl::LeftStickUp, SDL_CONTROLLER_AXIS_LEFTY, -1},
    {PadControl::LeftStickDown, SDL_CONTROLLER_AXIS_LEFTY, 1},
    {PadControl::LeftStickLeft, SDL_CONTROLLER_AXIS_LEFTX, -1},
    {PadControl::LeftStickRight, SDL_CONTROLLER_AXIS_LEFTX, 1},
    {PadControl::RightStickUp, SDL_CONTROLLER_AXIS_RIGHTY, -1},
    {PadControl::RightStickDown, SDL_CONTROLLER_AXIS_RIGHTY, 1},
    {PadControl::RightStickLeft, SDL_CONTROLLER_AXIS_RIGHTX, -1},
    {PadControl::RightStickRight, SDL_CONTROLLER_AXIS_RIGHTX, 1},
});

float positionOf(Sint16 value) {
    return std::max(-1.0F, static_cast<float>(value) / SDL_JOYSTICK_AXIS_MAX);
}

std::string textOr(const char* text, const char* otherwise) {
    return text != nullptr ? text : otherwise;
}

PadMake makeAt(int index) {
    constexpr Uint16 nintendo = 0x057E;
    switch (SDL_GameControllerTypeForIndex(index)) {
    case SDL_CONTROLLER_TYPE_XBOX360: return PadMake::Xbox360;
    case SDL_CONTROLLER_TYPE_XBOXONE: return PadMake::Xbox;
    case SDL_CONTROLLER_TYPE_PS3:
    case SDL_CONTROLLER_TYPE_PS4:
    case SDL_CONTROLLER_TYPE_PS5: return PadMake::PlayStation;
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO: return PadMake::Nintendo;
    default:
        return SDL_JoystickGetDeviceVendor(index) == nintendo ? PadMake::Nintendo : PadMake::Other;
    }
}

input::RawPad rawStateOf(SDL_Joystick* joystick) {
    input::RawPad raw;
    for (int axis = 0; axis < SDL_JoystickNumAxes(joystick); ++axis)
        raw.axes.add(positionOf(SDL_JoystickGetAxis(joystick, axis)));
    for (int hat = 0; hat < SDL_JoystickNumHats(joystick); ++hat)
        raw.hats.add(SDL_JoystickGetHat(joystick, hat));
    const int buttons =
        std::min(SDL_JoystickNumButtons(joystick), static_cast<int>(raw.buttons.size()));
    for (int button = 0; button < buttons; ++button)
        raw.buttons[button] = SDL_JoystickGetButton(joystick, button) != 0;
    return raw;
}

} // namespace

Gamepad::Gamepad(int index)
    : joystick_{SDL_JoystickOpen(index), SDL_JoystickClose},
      controller_{nullptr, SDL_GameControllerClose} {
    if (!joystick_) return;
    std::array<char, 33> guid{};
    SDL_JoystickGetGUIDString(SDL_JoystickGetGUID(joystick_.get()), guid.data(),
                              static_cast<int>(guid.size()));
    atRest_.guid = guid.data();
    atRest_.name = textOr(SDL_JoystickName(joystick_.get()), "Unnamed pad");
    atRest_.model = {makeAt(index),
                     std::hash<std::string>{}(atRest_.guid +
                                              textOr(SDL_JoystickGetSerial(joystick_.get()), ""))};
    // These digits are a checksum of the name. SDL's own list leaves them out, and 2.26 does not
    // always find a layout that has them.
    atRest_.guid.replace(4, 4, "0000");
    lookForLayout(index);
    shell::logDetail("pad: " + atRest_.name + ", " + atRest_.guid +
                     (atRest_.mapped ? "" : ", unknown"));
}

bool Gamepad::attached() const {
    return joystick_ && SDL_JoystickGetAttached(joystick_.get()) == SDL_TRUE;
}

SDL_JoystickID Gamepad::instance() const {
    return SDL_JoystickInstanceID(joystick_.get());
}

void Gamepad::lookForLayout(int index) {
    if (!controller_ && SDL_IsGameController(index) == SDL_TRUE)
        controller_.reset(SDL_GameControllerOpen(index));
    atRest_.mapped = controller_ != nullptr;
}

Table<PadControl, float> Gamepad::travel() const {
    Table<PadControl, float> travels;
    for (const auto& [control, button] : padButtons)
        if (tapped_[button] || SDL_GameControllerGetButton(controller_.get(), button) != 0)
            travels[control] = 1;
    for (const auto& [control, axis, sign] : padAxes)
        travels[control] =
            std::max(0.0F, sign * positionOf(SDL_GameControllerGetAxis(controller_.get(), axis)));
    return travels;
}

input::PadReport Gamepad::report(bool focused) {
    input::PadReport now = atRest_;
    if (focused) now.raw = rawStateOf(joystick_.get());
    if (focused && controller_) now.travel = travel();
    tapped_.reset();
    return now;
}

void Gamepad::run(input::Motors motors) {
    constexpr Uint32 longestMilliseconds = 250;
    const auto speed = [](float share) {
        return static_cast<Uint16>(std::clamp(share, 0.0F, 1.0F) * UINT16_MAX);
    };
    // SDL troubles the pad only when the speeds change.
    SDL_JoystickRumble(joystick_.get(), speed(motors.heavy), speed(motors.light),
                       longestMilliseconds);
}

} // namespace twinwake::platform
