#pragma once

#include "placement.hpp"

#include <SFML/Window/WindowHandle.hpp>

#include <memory>
#include <vector>

namespace twinwake::platform {

/// What SFML cannot ask of the system's window manager. Each system has its own desktop.cpp.
class Desktop {
public:
    struct Showing {
        bool hidden{}; ///< Minimised, on another workspace, or wholly covered.
        bool maximised{};
        bool fullscreen{};
    };

    Desktop();
    ~Desktop();
    Desktop(const Desktop&) = delete;
    Desktop& operator=(const Desktop&) = delete;

    /// The primary one first; none if the system will not say.
    [[nodiscard]] std::vector<Monitor> monitors() const;

    /// Chooses the window that the rest are about.
    void watch(sf::WindowHandle window);
    [[nodiscard]] Showing showing();
    void maximise();
    /// Fills the monitor that the window is on, or puts it back. False if no manager is there to
    /// ask.
    [[nodiscard]] bool setFullscreen(bool fullscreen);

private:
    struct System;
    std::unique_ptr<System> system_;
};

} // namespace twinwake::platform
