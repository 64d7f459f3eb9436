#pragma once

#include "twinwake/math/vector.hpp"

namespace twinwake::surface {

// Lander's figures are given in tiles and frames. A tile is one side of a landscape square, and a
// frame is one step of that game: 0.08 s, or 9.6 ticks. Velocities here are distances per tick.

inline constexpr Length tile = Length::of(256);

[[nodiscard]] constexpr Length tiles(std::int64_t count, std::int64_t divisor = 1) {
    return tile * count / divisor;
}

/// A frame and a tick, in the largest unit that measures both.
inline constexpr int frameParts = 48;
inline constexpr int tickParts = 5;

[[nodiscard]] constexpr Ticks frames(int count) {
    return {count * frameParts / tickParts};
}

/// One tick's share of an amount per frame.
template <class Amount>
[[nodiscard]] constexpr Amount perFrame(Amount amount) {
    return amount * tickParts / frameParts;
}

[[nodiscard]] constexpr Length perFrameSquared(Length acceleration) {
    return perFrame(perFrame(acceleration));
}

[[nodiscard]] constexpr Length perSecond(Length distance) {
    return distance / ticksPerSecond;
}

using Fuel = Quantity<struct FuelTag, std::int32_t, 16>;

/// A planet is this many tiles each way, and wraps round in x and z.
inline constexpr int tilesRound = 256;
inline constexpr Length circumference = tiles(tilesRound);

/// The same place, with x and z from 0 up to the circumference. y is the height above the sea.
[[nodiscard]] constexpr Vector onPlanet(const Vector& place) {
    constexpr std::int64_t mask = circumference.raw - 1;
    return {{place.x.raw & mask}, place.y, {place.z.raw & mask}};
}

/// The offset from one place to another, the short way round.
[[nodiscard]] constexpr Vector wayBetween(const Vector& from, const Vector& to) {
    constexpr Vector half{circumference / 2, {}, circumference / 2};
    return onPlanet(to - from + half) - half;
}

[[nodiscard]] constexpr Vector flat(const Vector& offset) {
    return {offset.x, {}, offset.z};
}

/// One square of the landscape. Its coordinates wrap round as the planet does.
struct Cell {
    std::uint8_t x{}, z{};

    [[nodiscard]] static constexpr Cell at(std::int64_t across, std::int64_t along) {
        return {static_cast<std::uint8_t>(across), static_cast<std::uint8_t>(along)};
    }
    [[nodiscard]] static constexpr Cell under(const Vector& place) {
        const Vector wrapped = onPlanet(place);
        return at(wrapped.x / tile, wrapped.z / tile);
    }

    /// Its near left corner, at sea level.
    [[nodiscard]] constexpr Vector corner() const { return {tiles(x), {}, tiles(z)}; }
    [[nodiscard]] constexpr Vector centre() const {
        return corner() + Vector{tile / 2, {}, tile / 2};
    }
    [[nodiscard]] constexpr std::size_t index() const { return std::size_t{z} * tilesRound + x; }

    constexpr bool operator==(const Cell&) const = default;
};

} // namespace twinwake::surface
