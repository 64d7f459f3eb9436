#include "tessellator.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace elite::platform {
namespace {

using render::Colour;
using render::Point;
using render::Shape;

/// Every line and disc is the set of points within `radius` of a segment.
struct Capsule {
    Point from, to;
    Point along; ///< A unit vector.
    float radius{};
    Colour colour;
    Brushes::Brush brush;

    [[nodiscard]] Point across() const { return {-along.y, along.x}; }
};

/// The two ends of a cut across a strip.
struct Rung {
    Vertex left, right;
};

void addBetween(std::vector<Vertex>& vertices, const Rung& a, const Rung& b) {
    vertices.insert(vertices.end(), {a.left, a.right, b.left, b.left, a.right, b.right});
}

void addBrushStroke(std::vector<Vertex>& vertices, const Capsule& capsule) {
    const float reach = capsule.brush.reach;
    const float texels = reach * Brushes::texelsPerPixel;
    const Point side = capsule.across() * reach;
    const auto rung = [&](Point middle, float beyond) {
        const Point at = middle + capsule.along * (reach * beyond);
        const Point texel = capsule.brush.centre + Point{texels * beyond, 0};
        return Rung{{at - side, capsule.colour, texel - Point{0, texels}},
                    {at + side, capsule.colour, texel + Point{0, texels}}};
    };
    if (capsule.from == capsule.to)
        return addBetween(vertices, rung(capsule.from, -1), rung(capsule.to, 1));
    const Rung start = rung(capsule.from, 0);
    const Rung end = rung(capsule.to, 0);
    addBetween(vertices, rung(capsule.from, -1), start);
    addBetween(vertices, start, end);
    addBetween(vertices, end, rung(capsule.to, 1));
}

/// Too wide for any brush: a solid fan, with the largest brush's rim wrapped round it.
void addWideShape(std::vector<Vertex>& vertices, const Capsule& capsule) {
    constexpr float pi = std::numbers::pi_v<float>;
    constexpr float rimInset = 1;
    const Brushes::Brush& brush = capsule.brush;
    // This many sides keep the outline within a fifth of a pixel of a true circle.
    const int halfSides = static_cast<int>(std::clamp(5 * std::sqrt(capsule.radius), 6.0F, 256.0F));
    const auto rung = [&](Point centre, int side) {
        const float angle = pi * static_cast<float>(side) / static_cast<float>(halfSides);
        const Point out = capsule.across() * std::cos(angle) - capsule.along * std::sin(angle);
        const auto at = [&](float beyondEdge) {
            return Vertex{centre + out * (capsule.radius + beyondEdge), capsule.colour,
                          brush.centre +
                              Point{(brush.radius + beyondEdge) * Brushes::texelsPerPixel, 0}};
        };
        return Rung{at(-rimInset), at(brush.reach - brush.radius)};
    };
    const Vertex middle{(capsule.from + capsule.to) / 2.0F, capsule.colour, brush.centre};
    Rung last = rung(capsule.to, 2 * halfSides);
    for (const auto& [centre, first] :
         {std::pair{capsule.from, 0}, std::pair{capsule.to, halfSides}}) {
        for (int side = first; side <= first + halfSides; ++side) {
            const Rung next = rung(centre, side);
            vertices.insert(vertices.end(), {middle, last.left, next.left});
            addBetween(vertices, last, next);
            last = next;
        }
    }
}

Capsule capsuleOf(const Shape& shape, const Brushes& brushes) {
    const bool line = shape.kind == Shape::Kind::Line;
    const Point to = line ? shape.b : shape.a;
    const Point run = to - shape.a;
    const float length = std::sqrt(run.x * run.x + run.y * run.y);
    const float radius = line ? shape.size / 2 : shape.size;

    // Nothing can be thinner than a pixel, so it is fainter instead.
    const float width = std::min(1.0F, radius / Brushes::smallestRadius);
    Colour colour = shape.colour;
    colour.alpha = static_cast<std::uint8_t>(static_cast<float>(colour.alpha) *
                                             (line ? width : width * width));
    return {shape.a, to,     length > 0 ? run / length : Point{1, 0},
            radius,  colour, brushes.nearest(radius, shape.glows)};
}

} // namespace

void tessellate(const render::DrawList& picture, const Brushes& brushes,
                std::vector<Vertex>& vertices) {
    const Point solid = brushes.solidTexel();
    vertices.clear();
    for (const Shape& shape : picture.shapes) {
        if (shape.kind == Shape::Kind::Triangle) {
            for (const Point corner : {shape.a, shape.b, shape.c})
                vertices.push_back({corner, shape.colour, solid});
        } else if (shape.size > 0) {
            const Capsule capsule = capsuleOf(shape, brushes);
            if (capsule.radius <= Brushes::largestRadius)
                addBrushStroke(vertices, capsule);
            else
                addWideShape(vertices, capsule);
        }
    }
}

} // namespace elite::platform
