#pragma once

#include "support/files.hpp"
#include "twinwake/platform/gamepads.hpp"
#include "twinwake/ui/app.hpp"
#include "virtual_pad.hpp"

namespace twinwake::test {

/// The whole game with SDL's pads and no window, at 60 frames a second.
struct Couch {
    /// Pads that are really plugged in would take the virtual ones' numbers.
    SDL_bool onlyVirtual =
        SDL_SetHint(SDL_HINT_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT, "0xFFFF/0xFFFF");
    ScratchFolder folder;
    storage::Library library{{folder.path()}};
    platform::Gamepads pads;
    input::Snapshot devices;
    std::unique_ptr<ui::App> game = std::make_unique<ui::App>(library, ui::Launch{});
    bool focused = true;

    void frames(int count = 1) {
        for (; count > 0; --count) {
            pads.read(devices, focused);
            game->update(devices, 1.F / 60);
            pads.carryOut(game->takePadOrders());
        }
    }
    void tap(VirtualPad& pad, int button, int times = 1) {
        for (int i = 0; i < 2 * times; ++i) {
            pad.press(button, i % 2 == 0);
            frames();
        }
    }
    [[nodiscard]] std::string screen() const { return std::string{game->screenName()}; }
    [[nodiscard]] input::Input& input() const { return game->frame().input; }
};

} // namespace twinwake::test
