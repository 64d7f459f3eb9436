#pragma once

#include "twinwake/render/canvas.hpp"

#include <span>

namespace twinwake::render {

/// Part of a line, as shares of the way from its start to its end.
struct Stretch {
    float from = 0, to = 1;

    /// One step of Liang-Barsky: keeps the part where a measure that runs linearly from `atStart`
    /// to `atEnd` is not negative. False when nothing is left.
    constexpr bool keep(float atStart, float atEnd) {
        if (atStart >= 0 && atEnd >= 0) return true;
        if (atStart < 0 && atEnd >= 0)
            from = std::max(from, atStart / (atStart - atEnd));
        else if (atStart >= 0 && atEnd < 0)
            to = std::min(to, atStart / (atStart - atEnd));
        else
            return false;
        return from <= to;
    }
};

/// Shortens a line to the part inside `area`. False if there is none.
[[nodiscard]] bool clipLine(Point& a, Point& b, const Rect& area);

template <class Place>
[[nodiscard]] Place partWay(const Place& from, const Place& to, float share) {
    return from + (to - from) * share;
}
template <class Place>
[[nodiscard]] Tinted<Place> partWay(const Tinted<Place>& from, const Tinted<Place>& to,
                                    float share) {
    return {partWay(from.place, to.place, share), mixed(from.colour, to.colour, share)};
}

/// One step of Sutherland-Hodgman: copies to `kept` the part of a convex polygon where `measure`
/// is not negative, which has at most one corner more.
template <class Corner, class Measure>
std::span<Corner> clipPolygon(std::span<const Corner> corners, std::span<Corner> kept,
                              Measure measure) {
    if (corners.empty()) return {};
    std::size_t count = 0;
    const auto add = [&](const Corner& corner) {
        if (count < kept.size()) kept[count++] = corner;
    };
    Corner last = corners.back();
    float before = measure(last);
    for (const Corner& corner : corners) {
        const float now = measure(corner);
        // Always from the inner end, so that polygons which share an edge cut it at one point.
        if (before >= 0 && now < 0) add(partWay(last, corner, before / (before - now)));
        if (before < 0 && now >= 0) add(partWay(corner, last, now / (now - before)));
        if (now >= 0) add(corner);
        last = corner;
        before = now;
    }
    return kept.first(count);
}

/// Adds the part of a convex polygon that is inside `area`, as triangles.
void fillClipped(Shapes& shapes, std::span<const Point> corners, Colour colour, const Rect& area);
void shadeClipped(Shapes& shapes, std::span<const Tinted<Point>> corners, bool glows,
                  const Rect& area);

/// Room for a shaded polygon that has been cut by each side of a frustum, and then of a view.
template <class Place>
using TintedCorners = std::array<Tinted<Place>, maxTinted + 9>;

} // namespace twinwake::render
