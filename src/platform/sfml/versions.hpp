// The calls that SFML 2 and SFML 3 spell differently, apart from events, which are in devices.cpp.
#pragma once

#include <SFML/Config.hpp>
#include <SFML/Window/VideoMode.hpp>
#include <SFML/Window/Window.hpp>

namespace twinwake::platform {

#if SFML_VERSION_MAJOR >= 3

inline sf::VideoMode videoModeOf(sf::Vector2u size) {
    return sf::VideoMode{size};
}
inline sf::Vector2u desktopSize() {
    return sf::VideoMode::getDesktopMode().size;
}
inline sf::WindowHandle handleOf(const sf::Window& window) {
    return window.getNativeHandle();
}
/// For an sf::Texture or an sf::RenderTexture.
[[nodiscard]] bool allocate(auto& texture, sf::Vector2u size) {
    return texture.resize(size);
}

#else

inline sf::VideoMode videoModeOf(sf::Vector2u size) {
    return {size.x, size.y};
}
inline sf::Vector2u desktopSize() {
    const sf::VideoMode mode = sf::VideoMode::getDesktopMode();
    return {mode.width, mode.height};
}
inline sf::WindowHandle handleOf(const sf::Window& window) {
    return window.getSystemHandle();
}
[[nodiscard]] bool allocate(auto& texture, sf::Vector2u size) {
    return texture.create(size.x, size.y);
}

#endif

} // namespace twinwake::platform
