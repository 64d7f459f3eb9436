#pragma once

#include "twinwake/math/units.hpp"

namespace twinwake {

/// x is right, y is up and z is ahead: a left-handed system.
template <class Part>
struct Triple {
    Part x, y, z;

    static constexpr void fields(auto& field) {
        field("x", &Triple::x);
        field("y", &Triple::y);
        field("z", &Triple::z);
    }

    constexpr bool operator==(const Triple&) const = default;
    constexpr Triple& operator+=(const Triple& other) { return *this = *this + other; }
    constexpr Triple& operator-=(const Triple& other) { return *this = *this - other; }

    friend constexpr Triple operator-(const Triple& a) { return {-a.x, -a.y, -a.z}; }
    friend constexpr Triple operator+(const Triple& a, const Triple& b) {
        return {a.x + b.x, a.y + b.y, a.z + b.z};
    }
    friend constexpr Triple operator-(const Triple& a, const Triple& b) {
        return {a.x - b.x, a.y - b.y, a.z - b.z};
    }
    friend constexpr Triple operator*(const Triple& a, Ratio by) {
        return {a.x * by, a.y * by, a.z * by};
    }
    friend constexpr Triple operator*(const Triple& a, std::int64_t n) {
        return {a.x * n, a.y * n, a.z * n};
    }
    friend constexpr Triple operator/(const Triple& a, std::int64_t n) {
        return {a.x / n, a.y / n, a.z / n};
    }
};

/// A position, or the offset between two.
using Vector = Triple<Length>;
/// A unit vector.
using Direction = Triple<Ratio>;

inline constexpr Direction rightward{unity, {}, {}};
inline constexpr Direction upward{{}, unity, {}};
inline constexpr Direction forward{{}, {}, unity};

[[nodiscard]] constexpr Vector vectorOf(std::int64_t x, std::int64_t y, std::int64_t z) {
    return {Length::of(x), Length::of(y), Length::of(z)};
}

[[nodiscard]] constexpr Vector operator*(const Direction& way, Length distance) {
    return {distance * way.x, distance * way.y, distance * way.z};
}

/// How far `a` reaches along `way`; between two directions, the cosine of their angle.
template <class Part>
[[nodiscard]] constexpr Part dot(const Triple<Part>& a, const Direction& way) {
    return a.x * way.x + a.y * way.y + a.z * way.z;
}

[[nodiscard]] constexpr Direction cross(const Direction& a, const Direction& b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

/// Good to one part in a billion, at any size.
[[nodiscard]] Length length(const Vector& offset);

/// The zero vector, which points nowhere, gives `forward`.
[[nodiscard]] Direction directionOf(const Vector& offset);
[[nodiscard]] Direction normalised(const Direction& rough);

/// Whether `offset` is shorter than `radius`. Most things are far apart, and cost one comparison.
[[nodiscard]] inline bool within(const Vector& offset, Length radius) {
    if (abs(offset.z) >= radius || abs(offset.x) >= radius || abs(offset.y) >= radius) return false;
    return abs(offset.x) + abs(offset.y) + abs(offset.z) < radius || length(offset) < radius;
}

} // namespace twinwake
