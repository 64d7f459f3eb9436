#pragma once

#include "twinwake/math/vector.hpp"

namespace twinwake::surface {

// A tile is one side of a landscape square. Velocities are distances per tick.

inline constexpr Length tile = Length::of(256);

[[nodiscard]] constexpr Length tiles(std::int64_t count, std::int64_t divisor = 1) {
    return tile * count / divisor;
}

/// One tick's share of an amount per second.
template <class Amount>
[[nodiscard]] constexpr Amount perSecond(Amount amount) {
    return amount / ticksPerSecond;
}

/// What an acceleration, per second per second, adds to a velocity in one tick.
[[nodiscard]] constexpr Length perSecondSquared(Length acceleration) {
    return perSecond(perSecond(acceleration));
}

using Fuel = Quantity<struct FuelTag, std::int32_t, 16>;

/// A planet is this many tiles each way, and wraps round in x and z.
inline constexpr int tilesRound = 256;
inline constexpr Length circumference = tiles(tilesRound);

/// A field that a pack gives in tiles, or in tiles a second.
[[nodiscard]] constexpr Limits inTiles(Length least, Length most) {
    return between(least, most).per(tile.whole());
}

inline constexpr Limits anyAcceleration = inTiles(tiles(1, 10), tiles(40));
inline constexpr Limits anySpeed = inTiles(tiles(1, 10), tiles(40));

/// Anywhere that a craft or a projectile can be.
inline constexpr Limits anyPlace = between(-circumference * 64, circumference * 64);
inline constexpr Limits anyVelocity = between(-tiles(64), tiles(64));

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

    static constexpr void fields(auto& field) {
        field("x", &Cell::x, {0, tilesRound - 1});
        field("z", &Cell::z, {0, tilesRound - 1});
    }
};

} // namespace twinwake::surface
