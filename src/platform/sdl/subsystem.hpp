#pragma once

#define SDL_MAIN_HANDLED
#include <SDL.h>

namespace twinwake::platform {

/// Keeps one part of SDL running. SFML has the window, so SDL's video is never started.
class Subsystem {
public:
    explicit Subsystem(Uint32 part) : part_{part} {
        SDL_SetMainReady();
        SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        SDL_SetHint(SDL_HINT_APP_NAME, "Twinwake");
        started_ = SDL_InitSubSystem(part) == 0;
    }
    ~Subsystem() {
        if (started_) SDL_QuitSubSystem(part_);
    }
    Subsystem(const Subsystem&) = delete;
    Subsystem& operator=(const Subsystem&) = delete;

    [[nodiscard]] bool started() const { return started_; }

private:
    Uint32 part_;
    bool started_{};
};

} // namespace twinwake::platform
