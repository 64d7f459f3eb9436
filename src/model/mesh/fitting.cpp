#include "fitting.hpp"

#include "twinwake/base/text.hpp"

#include <fmt/format.h>
#include <glm/geometric.hpp>

#include <cmath>

namespace twinwake::model {
namespace {

constexpr float leastSize = 1e-6F;
constexpr float furthestFromSize = 2;
/// Of a shape's longest side. A tower stands on its origin, and so is allowed twice this.
constexpr float furthestFromOrigin = 0.25F;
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

} // namespace

std::optional<Fit> fitFor(const Box& shape, const flight::Hull& hull) {
    const auto [given, wanted] = sizesOf(shape, hull);
    if (given < leastSize || wanted < leastSize) return std::nullopt;
    const float doublings = std::log2(wanted / given);
    const bool sized = std::abs(doublings) <= std::log2(furthestFromSize);
    const float leeway = shape.longestSide() * furthestFromOrigin * (hull.body.empty() ? 1.F : 2.F);
    if (sized && glm::length(shape.centre()) <= leeway) return std::nullopt;
    const float scale =
        sized ? 1 : std::exp2(std::round(doublings * scalesPerDoubling) / scalesPerDoubling);
    return Fit{scale, liftOf((shape.high.y - shape.low.y) * scale, hull)};
}

Shape fitted(Shape shape, const std::optional<Fit>& fit) {
    if (!fit) return shape;
    const auto moved = [&fit, centre = Box{shape.vertices}.centre()](glm::vec3 point) {
        return (point - centre) * fit->scale + glm::vec3{0, fit->lift, 0};
    };
    std::ranges::transform(shape.vertices, shape.vertices.begin(), moved);
    if (shape.gun) shape.gun = moved(*shape.gun);
    return shape;
}

void tellOfFit(const Box& shape, const std::optional<Fit>& fit, Warnings& warnings) {
    if (!fit) return;
    if (fit->scale != 1)
        warnings.push_back(
            {0, fmt::format("scaled by {:.3g} to the size of the hull", fit->scale)});
    const glm::vec3 middle = shape.centre();
    if (glm::length(middle) > shape.longestSide() / 100)
        warnings.push_back({0, fmt::format("centred: its middle was at {:.4g} {:.4g} {:.4g}",
                                           0 - middle.x, middle.y, middle.z)});
}

void tellOfBareFaces(const Shape& shape, std::string_view fate, Warnings& warnings) {
    const auto bare = static_cast<std::size_t>(
        std::ranges::count_if(shape.facets, [](const Facet& facet) { return !facet.paint; }));
    if (bare > 0)
        warnings.push_back({0, fmt::format("{} with no colour {}", counted(bare, "face"), fate)});
}

} // namespace twinwake::model
