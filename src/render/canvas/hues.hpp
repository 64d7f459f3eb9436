#pragma once

#include "twinwake/render/camera.hpp"
#include "twinwake/render/palette.hpp"

#include <glm/common.hpp>

#include <bit>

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

/// As `faded` does an opaque colour, but faster: `opacity` must be from 0 to 1.
[[nodiscard]] constexpr Colour veiled(Colour colour, float opacity) {
    return {colour.red, colour.green, colour.blue, static_cast<std::uint8_t>(opacity * 255)};
}

/// Takes colours a share of the way, from 0 to 1, towards one. It is `mixed` with all four channels
/// in one multiplication, for the tens of thousands that a view needs.
class Blend {
public:
    Blend(Colour towards, float share)
        : weight_{static_cast<std::uint32_t>(static_cast<int>(share * 256))},
          added_{spread(towards) * weight_} {}

    Colour operator()(Colour colour) const {
        const std::uint64_t sum = (spread(colour) * (256 - weight_) + added_) >> 8 & lanes;
        return std::bit_cast<Colour>(static_cast<std::uint32_t>(sum | sum >> 24));
    }

private:
    static constexpr std::uint64_t lanes = 0x00FF'00FF'00FF'00FF;

    static std::uint64_t spread(Colour colour) {
        const std::uint64_t bytes = std::bit_cast<std::uint32_t>(colour);
        return (bytes | bytes << 24) & lanes;
    }

    std::uint64_t weight_, added_;
};

/// The colour `position` steps along a row of colours, held within its ends.
template <std::size_t Count>
[[nodiscard]] Colour along(const std::array<Colour, Count>& stops, float position) {
    const float held = std::clamp(position, 0.F, static_cast<float>(Count - 1));
    const std::size_t below = std::min(static_cast<std::size_t>(held), Count - 2);
    return mixed(stops[below], stops[below + 1], held - static_cast<float>(below));
}

} // namespace twinwake::render
