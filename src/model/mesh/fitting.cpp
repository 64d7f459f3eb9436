#include "fitting.hpp"

#include "outline.hpp"

#include <glm/geometric.hpp>

#include <cmath>
#include <map>

namespace twinwake::model {
namespace {

constexpr float leastSize = 1e-6F;
constexpr float furthestFromSize = 2;
/// Scales come in steps, so that a thousand hulls of one shape need only a few meshes.
constexpr float scalesPerDoubling = 8;

/// How large a shape is, and how large its hull would have it.
struct Sizes {
    float given{}, wanted{};
};

/// A hull with a body may be tall and thin, so it is the width that must match.
Sizes sizesOf(const Box& box, const flight::Hull& hull) {
    if (hull.body.empty()) return {box.longestSide(), 2 * as<float>(hull.targetRadius)};
    const glm::vec3 sides = box.high - box.low;
    const Length widest = std::ranges::max(hull.body, {}, &flight::Capsule::radius).radius;
    return {std::max({sides.x, sides.z, sides.y / 100}), 2 * as<float>(widest)};
}

/// A shape that is too tall to be centred stands on the foot of the body.
float liftOf(float height, const flight::Hull& hull) {
    if (hull.body.empty()) return 0;
    const auto footOf = [](const flight::Capsule& part) { return part.bottom - part.radius; };
    return std::max(as<float>(footOf(std::ranges::min(hull.body, {}, footOf))) + height / 2, 0.F);
}

/// By place, since exporters repeat a vertex for each face that uses it.
using Side = std::array<float, 6>;

Side sideBetween(glm::vec3 from, glm::vec3 to) {
    return std::min(Side{from.x, from.y, from.z, to.x, to.y, to.z},
                    Side{to.x, to.y, to.z, from.x, from.y, from.z});
}

} // namespace

std::optional<Fit> fitFor(const Shape& shape, const flight::Hull& hull) {
    const Box box{shape.vertices};
    const auto [given, wanted] = sizesOf(box, hull);
    if (given < leastSize || wanted < leastSize) return std::nullopt;
    const float doublings = std::log2(wanted / given);
    if (std::abs(doublings) <= std::log2(furthestFromSize) &&
        glm::length(box.centre()) <= box.longestSide() / 2)
        return std::nullopt;
    const float scale = std::exp2(std::round(doublings * scalesPerDoubling) / scalesPerDoubling);
    return Fit{scale, liftOf((box.high.y - box.low.y) * scale, hull)};
}

Shape fitted(Shape shape, const std::optional<Fit>& fit) {
    if (!fit) return shape;
    const auto moved = [&fit, centre = Box{shape.vertices}.centre()](glm::vec3 point) {
        return (point - centre) * fit->scale + glm::vec3{0, fit->lift, 0};
    };
    std::ranges::transform(shape.vertices, shape.vertices.begin(), moved);
    shape.gun = moved(shape.gun);
    return shape;
}

void turnRightSideOut(Shape& shape) {
    const auto placeOf = [&](VertexPair side) {
        return sideBetween(shape.vertices[side[0]], shape.vertices[side[1]]);
    };
    std::map<Side, int> uses;
    for (const Facet& facet : shape.facets)
        for (const VertexPair& side : sidesOf(facet.ring))
            ++uses[placeOf(side)];

    // Sails and markings have free sides, and enclose nothing whichever way they face.
    const auto isFree = [&](VertexPair side) { return uses[placeOf(side)] == 1; };
    const glm::vec3 centre = Box{shape.vertices}.centre();
    float volume = 0;
    for (const Facet& facet : shape.facets) {
        if (2 * std::ranges::count_if(sidesOf(facet.ring), isFree) >= std::ssize(facet.ring))
            continue;
        const Outline outline{shape.vertices, facet.ring};
        volume -= outline.area * outline.heightOf(centre) / 3;
    }
    if (volume >= 0) return;
    for (Facet& facet : shape.facets)
        std::ranges::reverse(facet.ring);
}

} // namespace twinwake::model
