// In a folder of its own, because Xlib's macros (None, Status, Always) break other headers.
#include "x11/display_probe.hpp"

#include <stdexcept>
#include <string>

#if defined(__unix__)
#include <X11/Xlib.h>
#endif

namespace twinwake::platform {

void requireDisplay() {
#if defined(__unix__)
    // Never closed: a server with no other client would reset, and turn SFML away meanwhile.
    static const Display* const held = XOpenDisplay(nullptr);
    if (held != nullptr) return;
    const std::string name = XDisplayName(nullptr);
    throw std::runtime_error{
        (name.empty() ? "there is no display (DISPLAY is not set)"
                      : "cannot open the display \"" + name + "\"") +
        ". Run the game from a desktop, or use twinwake-sim, which needs no window."};
#endif
}

} // namespace twinwake::platform
