#include "canvas/clip.hpp"

#include <glm/common.hpp>

#include <cmath>

namespace twinwake::render {
namespace {

/// Rounding can leave a cut a hair outside, or far outside if the line was very long.
Point heldIn(Point p, const Rect& area) {
    return {std::clamp(p.x, area.left, area.right()), std::clamp(p.y, area.top, area.bottom())};
}

bool finite(Point p) {
    return std::isfinite(p.x + p.y);
}

void addFan(Shapes& shapes, std::span<const Point> corners, Colour colour) {
    for (std::size_t i = 2; i < corners.size(); ++i)
        setTriangle(shapes.emplace_back(), colour, corners[0], corners[i - 1], corners[i]);
}

void addFan(Shapes& shapes, std::span<const Tinted<Point>> corners, bool glows) {
    for (std::size_t i = 2; i < corners.size(); ++i)
        shapes.push_back({Shape::Kind::Triangle, glows, corners[0].colour, 0, corners[0].place,
                          corners[i - 1].place, corners[i].place,
                          std::array{corners[i - 1].colour, corners[i].colour}});
}

} // namespace

bool clipLine(Point& a, Point& b, const Rect& area) {
    if (area.contains(a) && area.contains(b)) return true;
    Stretch inside;
    if (!inside.keep(a.x - area.left, b.x - area.left) ||
        !inside.keep(area.right() - a.x, area.right() - b.x) ||
        !inside.keep(a.y - area.top, b.y - area.top) ||
        !inside.keep(area.bottom() - a.y, area.bottom() - b.y))
        return false;
    const Point along = b - a;
    b = heldIn(a + along * inside.to, area);
    a = heldIn(a + along * inside.from, area);
    return finite(along);
}

[[gnu::flatten]] void fillClipped(Shapes& shapes, std::span<const Point> corners, Colour colour,
                                  const Rect& area) {
    if (corners.size() < 3) return;
    Point least = corners[0];
    Point most = corners[0];
    Point sum{};
    for (const Point corner : corners) {
        least = glm::min(least, corner);
        most = glm::max(most, corner);
        sum += corner;
    }
    if (!finite(sum)) return;
    if (area.contains(least) && area.contains(most)) return addFan(shapes, corners, colour);

    std::array<Point, maxCorners + 4> first;
    std::array<Point, maxCorners + 4> second;
    std::span<Point> spare = first;
    std::span<Point> used = second;
    const auto cutBy = [&](Point furthest, auto measure) {
        if (measure(furthest) >= 0) return;
        corners = clipPolygon<Point>(corners, spare, measure);
        std::swap(spare, used);
    };
    cutBy(least, [&](Point p) { return p.x - area.left; });
    cutBy(most, [&](Point p) { return area.right() - p.x; });
    cutBy(least, [&](Point p) { return p.y - area.top; });
    cutBy(most, [&](Point p) { return area.bottom() - p.y; });
    for (Point& corner : used.first(corners.size()))
        corner = heldIn(corner, area);
    addFan(shapes, corners, colour);
}

void shadeClipped(Shapes& shapes, std::span<const Tinted<Point>> corners, bool glows,
                  const Rect& area) {
    using Corner = Tinted<Point>;
    if (std::ranges::all_of(corners, [&](const Corner& c) { return area.contains(c.place); }))
        return addFan(shapes, corners, glows);
    if (!std::ranges::all_of(corners, finite, &Corner::place)) return;

    TintedCorners<Point> first;
    TintedCorners<Point> second;
    auto kept =
        clipPolygon<Corner>(corners, first, [&](Corner c) { return c.place.x - area.left; });
    kept = clipPolygon<Corner>(kept, second, [&](Corner c) { return area.right() - c.place.x; });
    kept = clipPolygon<Corner>(kept, first, [&](Corner c) { return c.place.y - area.top; });
    kept = clipPolygon<Corner>(kept, second, [&](Corner c) { return area.bottom() - c.place.y; });
    for (Corner& corner : kept)
        corner.place = heldIn(corner.place, area);
    addFan(shapes, kept, glows);
}

} // namespace twinwake::render
