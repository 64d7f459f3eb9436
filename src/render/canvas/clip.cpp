#include "canvas/clip.hpp"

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
        shapes.push_back(
            {Shape::Kind::Triangle, false, colour, 0, corners[0], corners[i - 1], corners[i]});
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

void fillClipped(Shapes& shapes, std::span<const Point> corners, Colour colour, const Rect& area) {
    if (std::ranges::all_of(corners, [&](Point p) { return area.contains(p); }))
        return addFan(shapes, corners, colour);
    if (!std::ranges::all_of(corners, finite)) return;

    std::array<Point, maxCorners + 4> first;
    std::array<Point, maxCorners + 4> second;
    auto kept = clipPolygon<Point>(corners, first, [&](Point p) { return p.x - area.left; });
    kept = clipPolygon<Point>(kept, second, [&](Point p) { return area.right() - p.x; });
    kept = clipPolygon<Point>(kept, first, [&](Point p) { return p.y - area.top; });
    kept = clipPolygon<Point>(kept, second, [&](Point p) { return area.bottom() - p.y; });
    for (Point& corner : kept)
        corner = heldIn(corner, area);
    addFan(shapes, kept, colour);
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
