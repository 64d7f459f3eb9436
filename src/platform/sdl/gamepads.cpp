#include "twinwake/platform/gamepads.hpp"

#include "sdl/gamepad.hpp"
#include "twinwake/shell/log.hpp"

namespace twinwake::platform {
namespace {

/// A list of pads may be shared between systems, and then each line names its own.
bool isForThisSystem(const std::string& mapping) {
    const std::size_t field = mapping.find("platform:");
    return field == std::string::npos ||
           mapping.find(std::string{"platform:"} + SDL_GetPlatform(), field) == field;
}

} // namespace

struct Gamepads::Ports {
    Subsystem controllers{SDL_INIT_GAMECONTROLLER};
    std::array<std::optional<Gamepad>, input::maxPads> pads;
    bool stale = true;

    Gamepad* find(SDL_JoystickID instance) {
        for (std::optional<Gamepad>& pad : pads)
            if (pad && pad->instance() == instance) return &*pad;
        return nullptr;
    }

    void handle(const SDL_Event& event) {
        if (event.type == SDL_JOYDEVICEADDED || event.type == SDL_JOYDEVICEREMOVED) stale = true;
        if (event.type != SDL_CONTROLLERBUTTONDOWN) return;
        if (Gamepad* pad = find(event.cbutton.which)) pad->notePress(event.cbutton.button);
    }

    void closeDetached() {
        for (std::optional<Gamepad>& pad : pads)
            if (pad && !pad->attached()) pad.reset();
    }

    void rescan() {
        closeDetached();
        for (int index = 0; index < SDL_NumJoysticks(); ++index) {
            const auto vacant =
                std::ranges::find(pads, false, [](const auto& pad) { return pad.has_value(); });
            if (Gamepad* known = find(SDL_JoystickGetDeviceInstanceID(index)))
                known->lookForLayout(index);
            else if (vacant != pads.end() && !vacant->emplace(index).attached())
                vacant->reset();
        }
        stale = false;
    }
};

Gamepads::Gamepads() {
    // Controls go by place, so a Nintendo pad's lowest button is south like any other's.
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
    // Without these, PlayStation pads do not rumble over Bluetooth.
    SDL_SetHint(SDL_HINT_JOYSTICK_HIDAPI_PS4_RUMBLE, "1");
    SDL_SetHint(SDL_HINT_JOYSTICK_HIDAPI_PS5_RUMBLE, "1");
    ports_ = std::make_unique<Ports>();
    if (!ports_->controllers.started())
        shell::logWarning(std::string{"pads cannot be read: "} + SDL_GetError());
}

Gamepads::~Gamepads() = default;

void Gamepads::read(input::Snapshot& devices, bool focused) {
    if (!ports_->controllers.started()) return;
    for (SDL_Event event{}; SDL_PollEvent(&event) != 0;)
        ports_->handle(event);
    if (ports_->stale) ports_->rescan();
    for (std::size_t number = 0; number < input::maxPads; ++number) {
        std::optional<Gamepad>& pad = ports_->pads[number];
        devices.pads[number] = pad ? std::optional{pad->report(focused)} : std::nullopt;
    }
}

void Gamepads::carryOut(const input::PadOrders& orders) {
    for (const std::string& mapping : orders.mappings) {
        if (!isForThisSystem(mapping)) continue;
        if (SDL_GameControllerAddMapping(mapping.c_str()) < 0)
            shell::logWarning(std::string{"a pad's layout was refused: "} + SDL_GetError());
        ports_->stale = true;
    }
    for (std::size_t number = 0; number < input::maxPads; ++number)
        if (ports_->pads[number]) ports_->pads[number]->run(orders.motors[number]);
}

} // namespace twinwake::platform
