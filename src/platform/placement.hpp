#pragma once

#include "twinwake/storage/window_place.hpp"

#include <span>

namespace twinwake::platform {

/// In pixels of the desktop, which spans every monitor.
struct Area {
    glm::ivec2 corner{};
    glm::ivec2 size{};

    [[nodiscard]] glm::ivec2 middle() const { return corner + size / 2; }
    bool operator==(const Area&) const = default;
};

struct Monitor {
    std::string name;
    Area whole;
    Area usable; ///< Clear of panels, and with room left over for a window's frame.
};

/// Never empty. The primary monitor is first.
using Monitors = std::span<const Monitor>;

/// Empty if they do not meet.
[[nodiscard]] Area overlapOf(const Area& a, const Area& b);

/// The one that shows most of the window.
[[nodiscard]] const Monitor& monitorOf(const Area& window, Monitors monitors);

[[nodiscard]] Area centredOn(const Monitor& monitor, glm::ivec2 size);

/// Where a window opens: as it was left, if it would still fit and could be dragged from there.
[[nodiscard]] Area openingArea(const std::optional<storage::WindowPlace>& left, Monitors monitors);

[[nodiscard]] storage::WindowPlace placeOf(const Area& window, Monitors monitors);

} // namespace twinwake::platform
