#pragma once

#include "desktop.hpp"

#include <SFML/System/Clock.hpp>
#include <SFML/Window/Window.hpp>

namespace twinwake::platform {

/// Opens a window in its place, follows it about the desktop, and takes it to fullscreen and back.
/// The window is never made again, so it keeps its monitor, its focus and the keys that are held.
class Placer {
public:
    /// A `size` takes the place of the one in `left`, whether or not it fits.
    Placer(sf::Window& window, const std::string& title,
           const std::optional<storage::WindowPlace>& left, std::optional<glm::ivec2> size);

    /// Cheap enough for every frame.
    void follow();
    void setFullscreen(bool fullscreen);

    [[nodiscard]] bool hidden() const { return hidden_; }
    [[nodiscard]] storage::WindowPlace place() const;

private:
    [[nodiscard]] std::vector<Monitor> monitors() const;
    [[nodiscard]] Area area() const;
    void moveTo(const Area& to);
    void look();

    sf::Window& window_;
    Desktop desktop_;
    sf::Clock sinceLook_;
    Area windowed_; ///< When last neither maximised nor fullscreen.
    bool maximised_{};
    bool fullscreen_{};
    bool hidden_{};
};

} // namespace twinwake::platform
