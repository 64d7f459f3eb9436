#pragma once

#include "twinwake/render/camera.hpp"
#include "twinwake/render/palette.hpp"

#include <glm/common.hpp>

namespace twinwake::render {

/// From 0xRRGGBB, as packs give it.
[[nodiscard]] constexpr Colour rgb(int hex) {
    return {static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8),
            static_cast<std::uint8_t>(hex)};
}

/// From channels of 0 to 255, which are held to that range.
[[nodiscard]] inline Colour colourFrom(const glm::vec3& channels) {
    const glm::vec3 held = glm::clamp(channels, 0.F, 255.F);
    return {static_cast<std::uint8_t>(held.r), static_cast<std::uint8_t>(held.g),
            static_cast<std::uint8_t>(held.b)};
}

[[nodiscard]] inline glm::vec3 channelsOf(Colour colour) {
    return {colour.red, colour.green, colour.blue};
}

/// Turns a colour about the axis of the greys.
[[nodiscard]] inline Colour hueTurned(Colour colour, float angle) {
    return colourFrom(rotation(glm::normalize(glm::vec3{1}), angle) * channelsOf(colour));
}

/// The colour `position` steps along a row of colours, held within its ends.
template <std::size_t Count>
[[nodiscard]] Colour along(const std::array<Colour, Count>& stops, float position) {
    const float held = std::clamp(position, 0.F, static_cast<float>(Count - 1));
    const std::size_t below = std::min(static_cast<std::size_t>(held), Count - 2);
    return mixed(stops[below], stops[below + 1], held - static_cast<float>(below));
}

} // namespace twinwake::render
