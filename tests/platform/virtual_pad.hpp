#pragma once

#include "sdl/subsystem.hpp"

#include <optional>

namespace twinwake::test {

struct UsbId {
    Uint16 vendor{}, product{};
};
inline constexpr UsbId xbox360{0x045E, 0x028E};
inline constexpr UsbId xboxOne{0x045E, 0x02EA};
inline constexpr UsbId dualShock{0x054C, 0x09CC};
inline constexpr UsbId switchPro{0x057E, 0x2009};

/// A pad that SDL makes up and then treats as any other, plugged in for as long as this lives.
class VirtualPad {
public:
    /// With an id, it has SDL's standard numbering. With none, SDL has no layout for it.
    explicit VirtualPad(std::optional<UsbId> id) {
        SDL_VirtualJoystickDesc wanted{.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                       .type =
                                           static_cast<Uint16>(id ? SDL_JOYSTICK_TYPE_GAMECONTROLLER
                                                                  : SDL_JOYSTICK_TYPE_UNKNOWN),
                                       .naxes = SDL_CONTROLLER_AXIS_MAX,
                                       .nbuttons = SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1,
                                       .nhats = 1,
                                       .vendor_id = id.value_or(UsbId{}).vendor,
                                       .product_id = id.value_or(UsbId{}).product,
                                       .name = id ? "Virtual pad" : "Odd pad",
                                       .userdata = this};
        wanted.Rumble = [](void* self, Uint16 heavy, Uint16 light) {
            static_cast<VirtualPad*>(self)->shaking = heavy != 0 || light != 0;
            return 0;
        };
        joystick_ = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&wanted));
        move(SDL_CONTROLLER_AXIS_TRIGGERLEFT, -1);
        move(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, -1);
    }
    ~VirtualPad() {
        for (int index = 0; index < SDL_NumJoysticks(); ++index)
            if (SDL_JoystickGetDeviceInstanceID(index) == SDL_JoystickInstanceID(joystick_))
                SDL_JoystickDetachVirtual(index);
        SDL_JoystickClose(joystick_);
    }
    VirtualPad(const VirtualPad&) = delete;
    VirtualPad& operator=(const VirtualPad&) = delete;

    void press(int button, bool down) {
        SDL_JoystickSetVirtualButton(joystick_, button, down ? 1 : 0);
    }
    void move(int axis, float position) {
        SDL_JoystickSetVirtualAxis(joystick_, axis,
                                   static_cast<Sint16>(position * SDL_JOYSTICK_AXIS_MAX));
    }
    void pointHat(Uint8 way) { SDL_JoystickSetVirtualHat(joystick_, 0, way); }

    bool shaking{};

private:
    SDL_Joystick* joystick_{};
};

} // namespace twinwake::test
