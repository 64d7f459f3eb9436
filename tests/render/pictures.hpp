#pragma once

#include "twinwake/render/canvas.hpp"

#include <glm/geometric.hpp>

namespace twinwake::test {

/// Whether all of a shape, the width of its stroke included, lies inside `area`.
inline bool liesIn(const render::Shape& shape, const render::Rect& area) {
    using enum render::Shape::Kind;
    if (shape.kind == Halo)
        return area.inset(-0.01F).contains(shape.b) && area.inset(-0.01F).contains(shape.c);
    const float reach = shape.kind == Line ? shape.size / 2 : shape.size;
    const render::Rect room = area.inset(-0.01F).inset(reach);
    return room.contains(shape.a) && (shape.kind == Disc || room.contains(shape.b)) &&
           (shape.kind != Triangle || room.contains(shape.c));
}

inline std::ptrdiff_t countSpills(const render::DrawList& list, const render::Rect& area) {
    return std::ranges::count_if(list.shapes, [&](auto& shape) { return !liesIn(shape, area); });
}

inline std::ptrdiff_t countShapes(const render::DrawList& list, render::Shape::Kind kind) {
    return std::ranges::count(list.shapes, kind, &render::Shape::kind);
}

inline float crossOf(render::Point a, render::Point b) {
    return a.x * b.y - a.y * b.x;
}

inline float filledArea(const render::DrawList& list) {
    float area = 0;
    for (const render::Shape& shape : list.shapes)
        if (shape.kind == render::Shape::Kind::Triangle)
            area += std::abs(crossOf(shape.b - shape.a, shape.c - shape.a)) / 2;
    return area;
}

inline bool covers(const render::Shape& shape, render::Point p) {
    if (shape.kind == render::Shape::Kind::Halo) return false;
    if (shape.kind == render::Shape::Kind::Disc) return glm::distance(shape.a, p) <= shape.size;
    if (shape.kind == render::Shape::Kind::Line) {
        const render::Point along = shape.b - shape.a;
        const float share = glm::dot(p - shape.a, along) / std::max(glm::dot(along, along), 1e-9F);
        return glm::distance(shape.a + along * std::clamp(share, 0.F, 1.F), p) <= shape.size / 2;
    }
    const auto [least, most] = std::minmax({crossOf(shape.b - shape.a, p - shape.a),
                                            crossOf(shape.c - shape.b, p - shape.b),
                                            crossOf(shape.a - shape.c, p - shape.c)});
    return (least >= 0) != (most <= 0);
}

/// What the picture shows at one point, leaving glow aside.
inline render::Colour colourAt(const render::DrawList& list, render::Point p) {
    render::Colour seen = render::black;
    for (const render::Shape& shape : list.shapes) {
        const render::Colour paint = shape.colour;
        if (covers(shape, p))
            seen = mixed(seen, {paint.red, paint.green, paint.blue},
                         static_cast<float>(paint.alpha) / 255);
    }
    return seen;
}

inline int lightness(render::Colour colour) {
    return colour.red + colour.green + colour.blue;
}

} // namespace twinwake::test
