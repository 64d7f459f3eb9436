#pragma once

#include "twinwake/render/draw_list.hpp"

#include <algorithm>

namespace twinwake::render {

/// An upright rectangle, and the arithmetic of laying a screen out.
struct Rect {
    float left{}, top{}, width{}, height{};

    [[nodiscard]] static Rect about(Point centre, Point size) {
        return {centre.x - size.x / 2, centre.y - size.y / 2, size.x, size.y};
    }

    [[nodiscard]] constexpr float right() const { return left + width; }
    [[nodiscard]] constexpr float bottom() const { return top + height; }
    [[nodiscard]] Point size() const { return {width, height}; }
    /// The point a share of the way across and down: `at(0, 0.5)` is the middle of the left side.
    [[nodiscard]] Point at(float across, float down) const {
        return {left + width * across, top + height * down};
    }
    [[nodiscard]] Point centre() const { return at(0.5F, 0.5F); }
    [[nodiscard]] bool contains(Point p) const {
        return p.x >= left && p.x <= right() && p.y >= top && p.y <= bottom();
    }

    /// Smaller by a margin on each side, or larger if it is negative. Never inside out.
    [[nodiscard]] constexpr Rect inset(float across, float down) const {
        across = std::min(across, width / 2);
        down = std::min(down, height / 2);
        return {left + across, top + down, width - 2 * across, height - 2 * down};
    }
    [[nodiscard]] constexpr Rect inset(float margin) const { return inset(margin, margin); }
    [[nodiscard]] Rect moved(Point by) const { return {left + by.x, top + by.y, width, height}; }
    /// A rectangle of the given size with the same centre.
    [[nodiscard]] Rect middle(float newWidth, float newHeight) const {
        return about(centre(), {newWidth, newHeight});
    }

    /// One of `count` equal parts, from 0, with `gap` between neighbours.
    [[nodiscard]] constexpr Rect column(int index, int count, float gap = 0) const {
        const float pitch = (width + gap) / static_cast<float>(count);
        return {left + pitch * static_cast<float>(index), top, std::max(pitch - gap, 0.F), height};
    }
    [[nodiscard]] constexpr Rect row(int index, int count, float gap = 0) const {
        const float pitch = (height + gap) / static_cast<float>(count);
        return {left, top + pitch * static_cast<float>(index), width, std::max(pitch - gap, 0.F)};
    }

    // Each of these cuts a strip off this rectangle and returns the strip.
    constexpr Rect cutTop(float amount) {
        amount = std::min(amount, height);
        const Rect strip{left, top, width, amount};
        top += amount;
        height -= amount;
        return strip;
    }
    constexpr Rect cutBottom(float amount) {
        amount = std::min(amount, height);
        height -= amount;
        return {left, bottom(), width, amount};
    }
    constexpr Rect cutLeft(float amount) {
        amount = std::min(amount, width);
        const Rect strip{left, top, amount, height};
        left += amount;
        width -= amount;
        return strip;
    }
    constexpr Rect cutRight(float amount) {
        amount = std::min(amount, width);
        width -= amount;
        return {right(), top, amount, height};
    }

    constexpr bool operator==(const Rect&) const = default;
};

/// What two rectangles have in common, which may have no area.
[[nodiscard]] constexpr Rect overlap(const Rect& a, const Rect& b) {
    const float left = std::max(a.left, b.left);
    const float top = std::max(a.top, b.top);
    return {left, top, std::max(std::min(a.right(), b.right()) - left, 0.F),
            std::max(std::min(a.bottom(), b.bottom()) - top, 0.F)};
}

} // namespace twinwake::render
