#include "tessellator.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <optional>

namespace twinwake::platform {
namespace {

using render::Colour;
using render::Point;
using render::Shape;

/// A vertex's colour, `strength` times as strong. Paint covers what is behind it by its opacity.
/// Light covers only so far as it is bright, so that a dimmed line fades into any sky.
Colour inkOf(Colour colour, bool glows, float strength = 1) {
    const auto opacity = static_cast<int>(static_cast<float>(colour.alpha) * strength);
    const auto part = [opacity](int full) {
        return static_cast<std::uint8_t>((full * opacity + 127) / 255);
    };
    return {part(colour.red), part(colour.green), part(colour.blue),
            part(glows ? std::max({colour.red, colour.green, colour.blue}) : 255)};
}

/// Every line and disc is the set of points within `radius` of a segment.
struct Capsule {
    Point from, to;
    Point along; ///< A unit vector.
    float length{};
    float radius{};
    Colour colour, lastColour;
    Brushes::Brush brush;
    bool cut{}; ///< Its ends are not round.

    [[nodiscard]] Point across() const { return {-along.y, along.x}; }
    [[nodiscard]] bool isDisc() const { return from == to; }
    [[nodiscard]] bool isWide() const { return radius > Brushes::largestRadius; }
};

/// The two ends of a cut across a strip.
struct Rung {
    Vertex left, right;
};

void addBetween(std::vector<Vertex>& vertices, const Rung& a, const Rung& b) {
    vertices.insert(vertices.end(), {a.left, a.right, b.left, b.left, a.right, b.right});
}

/// Where one line runs on into the next with only a gentle turn, they meet in a mitre: round ends
/// would overlap and show as a bead. This is the cut across it, for a half-width of one.
std::optional<Point> mitreOf(const Capsule& first, const Capsule& second) {
    constexpr float gentle = 0.6F; // The cosine of the sharpest turn.
    const float turn = first.along.x * second.along.x + first.along.y * second.along.y;
    if (first.to != second.from || turn < gentle || first.isDisc() || second.isDisc() ||
        first.colour != second.colour || first.brush.centre != second.brush.centre ||
        first.isWide() || second.isWide() || first.cut || second.cut)
        return std::nullopt;
    // On a tight curve the cuts at a line's two ends would cross, and fold it over.
    const float slant = first.brush.reach * std::sqrt(std::abs(1 - turn) / (1 + turn));
    if (2 * slant > std::min(first.length, second.length)) return std::nullopt;
    return (first.across() + second.across()) / (1 + turn);
}

void addBrushStroke(std::vector<Vertex>& vertices, const Capsule& capsule,
                    std::optional<Point> startMitre, std::optional<Point> endMitre) {
    const float reach = capsule.brush.reach;
    const float texels = reach * Brushes::texelsPerPixel;
    const auto rung = [&](Point middle, float beyond, std::optional<Point> mitre = {}) {
        const Point side = mitre.value_or(capsule.across()) * reach;
        const Point at = middle + capsule.along * (reach * beyond);
        const Point texel = capsule.brush.centre + Point{texels * beyond, 0};
        return Rung{{at - side, capsule.colour, texel - Point{0, texels}},
                    {at + side, capsule.colour, texel + Point{0, texels}}};
    };
    if (capsule.isDisc()) return addBetween(vertices, rung(capsule.from, -1), rung(capsule.to, 1));
    const Rung start = rung(capsule.from, 0, startMitre);
    Rung end = rung(capsule.to, 0, endMitre);
    end.left.colour = end.right.colour = capsule.lastColour;
    if (!startMitre && !capsule.cut) addBetween(vertices, rung(capsule.from, -1), start);
    addBetween(vertices, start, end);
    if (!endMitre && !capsule.cut) addBetween(vertices, end, rung(capsule.to, 1));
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
    const float strength = line ? width : width * width;
    const Colour colour = inkOf(shape.colour, shape.glows, strength);
    return {.from = shape.a,
            .to = to,
            .along = length > 0 ? run / length : Point{1, 0},
            .length = length,
            .radius = radius,
            .colour = colour,
            .lastColour =
                shape.shades ? inkOf(shape.shades->front(), shape.glows, strength) : colour,
            .brush = brushes.nearest(radius, shape.glows),
            .cut = shape.shades.has_value()};
}

void addCapsule(std::vector<Vertex>& vertices, const Capsule& capsule,
                std::optional<Point> startMitre = {}, std::optional<Point> endMitre = {}) {
    if (capsule.isWide())
        addWideShape(vertices, capsule);
    else
        addBrushStroke(vertices, capsule, startMitre, endMitre);
}

void addTriangle(std::vector<Vertex>& vertices, const Shape& shape, Point solid) {
    const auto ink = [&shape](Colour colour) {
        colour = inkOf(colour, false);
        if (shape.glows) colour.alpha = 0; // A sheet of light hides nothing.
        return colour;
    };
    const Colour first = ink(shape.colour);
    vertices.insert(vertices.end(),
                    {{shape.a, first, solid},
                     {shape.b, shape.shades ? ink(shape.shades->front()) : first, solid},
                     {shape.c, shape.shades ? ink(shape.shades->back()) : first, solid}});
}

void addHalo(std::vector<Vertex>& vertices, const Shape& shape, const Brushes& brushes) {
    const Colour colour = inkOf(shape.colour, true);
    const auto corner = [&](float x, float y) {
        const Point out = (Point{x, y} - shape.a) / shape.size;
        return Vertex{{x, y}, colour, brushes.haloCentre() + out * float{Brushes::haloRadius}};
    };
    addBetween(vertices, {corner(shape.b.x, shape.b.y), corner(shape.c.x, shape.b.y)},
               {corner(shape.b.x, shape.c.y), corner(shape.c.x, shape.c.y)});
}

/// A shape as it is to bloom: smaller, and of a purer colour, so that a pale line spills its hue.
Shape lightOf(Shape shape, float scale) {
    // A broad light needs no help to be seen, and at a line's strength would wash out its view.
    constexpr float broadShare = 0.16F;
    shape.size *= scale;
    for (Point* corner : {&shape.a, &shape.b, &shape.c})
        *corner *= scale;
    const bool broad = shape.kind == Shape::Kind::Triangle || shape.kind == Shape::Kind::Halo;
    const float share = broad ? broadShare : std::clamp(1 / shape.size, broadShare, 1.0F);
    const auto purify = [&](Colour& colour) {
        const int most = std::max<int>({colour.red, colour.green, colour.blue, 1});
        for (std::uint8_t* part : {&colour.red, &colour.green, &colour.blue})
            *part = static_cast<std::uint8_t>(shape.glows ? *part * *part / most : 0);
        if (shape.glows)
            colour.alpha = static_cast<std::uint8_t>(static_cast<float>(colour.alpha) * share);
    };
    purify(shape.colour);
    if (shape.shades) std::ranges::for_each(*shape.shades, purify);
    return shape;
}

} // namespace

void tessellate(const render::DrawList& picture, const Brushes& brushes,
                std::vector<Vertex>& vertices) {
    const Point solid = brushes.solidTexel();
    vertices.clear();
    // Each capsule waits for the shape after it, which decides how it ends.
    std::optional<Capsule> waiting;
    std::optional<Point> startMitre;
    const auto advance = [&](const std::optional<Capsule>& next) {
        const auto endMitre = waiting && next ? mitreOf(*waiting, *next) : std::nullopt;
        if (waiting) addCapsule(vertices, *waiting, startMitre, endMitre);
        waiting = next;
        startMitre = endMitre;
    };
    for (const Shape& shape : picture.shapes) {
        if (shape.kind == Shape::Kind::Triangle) {
            advance(std::nullopt);
            addTriangle(vertices, shape, solid);
        } else if (shape.kind == Shape::Kind::Halo) {
            advance(std::nullopt);
            addHalo(vertices, shape, brushes);
        } else if (shape.size > 0) {
            advance(capsuleOf(shape, brushes));
        }
    }
    advance(std::nullopt);
}

void tessellateLight(const render::DrawList& picture, const Brushes& brushes, float scale,
                     std::vector<Vertex>& vertices) {
    const Point solid = brushes.solidTexel();
    vertices.clear();
    for (const Shape& shape : picture.shapes) {
        const bool fills = shape.kind == Shape::Kind::Triangle ||
                           (shape.kind == Shape::Kind::Disc && shape.size * scale > 1);
        if (!shape.glows && (!fills || vertices.empty())) continue;
        const Shape light = lightOf(shape, scale);
        if (light.kind == Shape::Kind::Triangle) {
            addTriangle(vertices, light, solid);
        } else if (light.kind == Shape::Kind::Halo) {
            addHalo(vertices, light, brushes);
        } else if (light.size > 0) {
            Capsule capsule = capsuleOf(light, brushes);
            capsule.brush = brushes.nearest(capsule.radius, false);
            capsule.cut = true;
            addCapsule(vertices, capsule);
        }
    }
}

} // namespace twinwake::platform
