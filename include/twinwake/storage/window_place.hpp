#pragma once

#include "twinwake/storage/data_folder.hpp"

#include <glm/vec2.hpp>

#include <optional>
#include <string>

namespace twinwake::storage {

/// Where the window was left, when it was neither maximised nor fullscreen.
struct WindowPlace {
    static constexpr int longestSide = 16'384;

    std::string monitor; ///< As the system names it.
    glm::ivec2 offset{}; ///< From the monitor's top left corner to that of the window's frame.
    glm::ivec2 size{};   ///< Inside the frame.
    bool maximised{};

    bool operator==(const WindowPlace&) const = default;
};

// Both throw FileError.
/// Nothing, if none has been stored.
[[nodiscard]] std::optional<WindowPlace> loadWindowPlace(const DataFolder& data);
void saveWindowPlace(const WindowPlace& place, const DataFolder& data);

} // namespace twinwake::storage
