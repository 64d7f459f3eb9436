// For a system that has no desktop.cpp of its own: the window manages with what SFML offers.
#if !defined(_WIN32) && !defined(__unix__)
#include "desktop.hpp"

namespace twinwake::platform {

struct Desktop::System {};

Desktop::Desktop() = default;
Desktop::~Desktop() = default;

std::vector<Monitor> Desktop::monitors() const {
    return {};
}

void Desktop::watch(sf::WindowHandle /*window*/) {}

Desktop::Showing Desktop::showing() {
    return {};
}

void Desktop::maximise() {}

bool Desktop::setFullscreen(bool /*fullscreen*/) {
    return false;
}

} // namespace twinwake::platform
#endif
