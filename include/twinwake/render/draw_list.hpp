#pragma once

#include "twinwake/base/containers.hpp"

#include <glm/vec2.hpp>

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

namespace twinwake::render {

/// Window pixels, from the top left.
using Point = glm::vec2;

/// Aligned so that it is copied as one word.
struct alignas(4) Colour {
    std::uint8_t red{}, green{}, blue{};
    std::uint8_t alpha = 255;

    constexpr bool operator==(const Colour&) const = default;
};

struct Shape {
    enum class Kind : std::uint8_t {
        Line,     ///< From `a` to `b`, `size` wide, anti-aliased, with round ends.
        Triangle, ///< `a`, `b` and `c`, filled. A polygon is a fan of them.
        Disc,     ///< About `a`, of radius `size`, anti-aliased. A point is a small disc.
        Halo,     ///< Fades from `a` to nothing at a radius of `size`; cut to the box `b` to `c`.
    };

    Kind kind{};
    /// It is light, not paint: it blooms, and a dim colour lets what is behind show through.
    bool glows{};
    Colour colour;
    float size{};
    Point a{}, b{}, c{};
    /// Of `b` and `c`, if they differ from `a`. A line that has them has cut ends.
    std::optional<std::array<Colour, 2>> shades;
};

/// How strong a halo is, at a share of its radius from the middle.
[[nodiscard]] constexpr float haloAt(float share) {
    const float inside = share < 1 ? 1 - share * share : 0;
    return inside * inside / (1 + 9 * share * share);
}

/// A corner of a polygon whose colour varies across it.
template <class Place>
struct Tinted {
    Place place;
    Colour colour;
};

/// Leaves the elements that `resize` adds unset, so that a hot loop can claim room for the most
/// that it might write, write without checks, and give back the rest.
template <class Item>
struct UnsetAllocator : std::allocator<Item> {
    UnsetAllocator() = default;
    template <class Other>
    explicit UnsetAllocator(const UnsetAllocator<Other>& /*other*/) {}

    template <class... Values>
    void construct(Item* place, Values&&... values) {
        if constexpr (sizeof...(values) > 0)
            std::construct_at(place, std::forward<Values>(values)...);
    }
};

using Shapes = std::vector<Shape, UnsetAllocator<Shape>>;

/// Quicker than `push_back`, which builds a shape elsewhere and then copies it.
inline void append(Shapes& shapes, const Shape& shape) {
    shapes.emplace_back() = shape;
}

/// For room that has been claimed. It is quicker than assigning a whole shape.
inline void setTriangle(Shape& shape, Colour colour, Point a, Point b, Point c) {
    shape.kind = Shape::Kind::Triangle;
    shape.glows = false;
    shape.colour = colour;
    shape.size = 0;
    shape.a = a;
    shape.b = b;
    shape.c = c;
    std::construct_at(&shape.shades);
}

/// One picture, back to front on black. The window and the SVG writer both draw from this.
struct DrawList {
    Point size{};
    float glowReach{}; ///< In pixels. The halo of a line, and the bloom, are in proportion to it.
    Shapes shapes;     ///< Cleared and refilled each frame, so it soon stops allocating.
    /// The views, by their first and last corners. No bloom crosses the edge of one.
    FixedList<std::array<Point, 2>, 4> panes;
};

} // namespace twinwake::render
