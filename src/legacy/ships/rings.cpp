#include "rings.hpp"

#include <glm/geometric.hpp>
#include <glm/vec2.hpp>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace twinwake::legacy {
namespace {

using Flat = glm::dvec2;

double crossOf(Flat a, Flat b) {
    return a.x * b.y - a.y * b.x;
}

/// The axis that the ring faces most squarely. Its area vector will not do: a bow tie's is zero.
std::optional<int> facingAxis(std::span<const Whole> points, const Ring& ring) {
    Whole longest{};
    for (std::size_t i = 1; i < ring.size(); ++i)
        for (std::size_t j = i + 1; j < ring.size(); ++j) {
            const Whole origin = points[ring[0]];
            const Whole product = glm::cross(points[ring[i]] - origin, points[ring[j]] - origin);
            if (glm::dot(product, product) > glm::dot(longest, longest)) longest = product;
        }
    if (longest == Whole{}) return std::nullopt;
    return std::ranges::max({0, 1, 2}, {}, [&](int axis) { return std::abs(longest[axis]); });
}

bool sidesCross(std::span<const Flat> corners) {
    const auto parts = [&](std::size_t side, std::size_t other) {
        const Flat from = corners[side];
        const Flat along = corners[(side + 1) % corners.size()] - from;
        return crossOf(along, corners[other] - from) *
                   crossOf(along, corners[(other + 1) % corners.size()] - from) <
               0;
    };
    for (std::size_t i = 0; i < corners.size(); ++i)
        for (std::size_t j = i + 1; j < corners.size(); ++j)
            if (parts(i, j) && parts(j, i)) return true;
    return false;
}

/// Orders by angle about the origin, and then by distance, without rounding.
bool comesRoundFirst(Flat a, Flat b) {
    const auto half = [](Flat p) {
        if (p == Flat{}) return 0;
        return p.y > 0 || (p.y == 0 && p.x > 0) ? 1 : 2;
    };
    if (half(a) != half(b)) return half(a) < half(b);
    if (crossOf(a, b) != 0) return crossOf(a, b) > 0;
    return glm::dot(a, a) < glm::dot(b, b);
}

} // namespace

Whole areaVectorOf(std::span<const Whole> points, const Ring& ring) {
    Whole sum{};
    for (std::size_t i = 0; i < ring.size(); ++i)
        sum += glm::cross(points[ring[i]], points[ring[(i + 1) % ring.size()]]);
    return sum;
}

Winding windingOf(std::span<const Whole> points, const Ring& ring, Whole normal) {
    const Whole area = areaVectorOf(points, ring);
    double agreement = glm::dot(area, normal);
    const bool withinSixtyDegrees =
        4 * agreement * agreement >= glm::dot(area, area) * glm::dot(normal, normal);
    if (agreement == 0 || !withinSixtyDegrees) {
        Whole ringSum{};
        for (const Index vertex : ring)
            ringSum += points[vertex];
        const Whole shipSum = std::accumulate(points.begin(), points.end(), Whole{});
        agreement = glm::dot(area, ringSum * static_cast<double>(points.size()) -
                                       shipSum * static_cast<double>(ring.size()));
    }
    if (agreement == 0) return Winding::Undecided;
    return agreement > 0 ? Winding::Outward : Winding::Inward;
}

Ring oriented(Ring ring, Winding winding) {
    if (winding == Winding::Inward) std::ranges::reverse(ring);
    std::ranges::rotate(ring, std::ranges::min_element(ring));
    return ring;
}

Ring twoSided(Ring ring) {
    ring = oriented(std::move(ring), Winding::Outward);
    if (ring[1] > ring.back()) std::reverse(ring.begin() + 1, ring.end());
    return ring;
}

Tangle untangle(std::span<const Whole> points, Ring& ring) {
    const std::optional<int> axis = facingAxis(points, ring);
    if (!axis) return Tangle::Degenerate;
    const auto flattened = [&](Index vertex) {
        return Flat{points[vertex][(*axis + 1) % 3], points[vertex][(*axis + 2) % 3]};
    };
    std::vector<Flat> corners(ring.size());
    std::ranges::transform(ring, corners.begin(), flattened);
    if (!sidesCross(corners)) return Tangle::Simple;

    const Flat sum = std::accumulate(corners.begin(), corners.end(), Flat{});
    const auto count = static_cast<double>(ring.size());
    std::ranges::stable_sort(ring, comesRoundFirst,
                             [&](Index vertex) { return flattened(vertex) * count - sum; });
    return Tangle::Crossed;
}

} // namespace twinwake::legacy
