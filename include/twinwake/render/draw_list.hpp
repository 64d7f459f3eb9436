#pragma once

#include <glm/vec2.hpp>

#include <cstdint>
#include <memory>
#include <vector>

namespace twinwake::render {

/// Window pixels, from the top left.
using Point = glm::vec2;

struct Colour {
    std::uint8_t red{}, green{}, blue{};
    std::uint8_t alpha = 255;

    constexpr bool operator==(const Colour&) const = default;
};

struct Shape {
    enum class Kind : std::uint8_t {
        Line,     ///< From `a` to `b`, `size` wide, anti-aliased, with round ends.
        Triangle, ///< `a`, `b` and `c`, filled flat. A polygon is a fan of them.
        Disc,     ///< About `a`, of radius `size`, anti-aliased. A point is a small disc.
    };

    Kind kind{};
    bool glows{}; ///< A line or disc that glows has a faint halo, `glowReach` wide, round it.
    Colour colour;
    float size{};
    Point a{}, b{}, c{};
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

/// One picture, back to front on black. The window and the SVG writer both draw from this.
struct DrawList {
    Point size{};
    float glowReach{};
    Shapes shapes; ///< Cleared and refilled each frame, so it soon stops allocating.
};

} // namespace twinwake::render
