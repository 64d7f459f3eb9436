#pragma once

#include <functional>

namespace twinwake::platform {

/// When the X server ends, or the window is destroyed from outside, Xlib ends the program from
/// within whichever call noticed. While this lives, `lastRites` is run first. It must not use the
/// window. On other systems this does nothing.
class DisplayWatch {
public:
    explicit DisplayWatch(std::function<void()> lastRites);
    ~DisplayWatch();
    DisplayWatch(const DisplayWatch&) = delete;
    DisplayWatch& operator=(const DisplayWatch&) = delete;
};

} // namespace twinwake::platform
