#include "twinwake/platform/display_watch.hpp"

#include <cstdio>
#include <cstdlib>
#include <utility>

#if defined(__unix__)
#include <X11/Xlib.h>
#endif

namespace twinwake::platform {
namespace {

/// Xlib's handlers take no argument of ours.
std::function<void()> pendingRites;

#if defined(__unix__)
[[noreturn]] void leave(const char* reason) {
    if (const auto rites = std::exchange(pendingRites, {})) rites();
    std::fputs(reason, stderr);
    // Destructors would call on the display again.
    std::fflush(nullptr);
    std::_Exit(EXIT_FAILURE);
}
#endif

} // namespace

DisplayWatch::DisplayWatch(std::function<void()> lastRites) {
    pendingRites = std::move(lastRites);
#if defined(__unix__)
    XSetIOErrorHandler([](Display*) -> int { leave("The display has gone.\n"); });
    XSetErrorHandler(
        [](Display*, XErrorEvent*) -> int { leave("The display has refused the window.\n"); });
#endif
}

DisplayWatch::~DisplayWatch() {
    pendingRites = {};
}

} // namespace twinwake::platform
