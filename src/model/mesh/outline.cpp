#include "outline.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <cmath>

namespace twinwake::model {
namespace {

/// Positive where the path from `a` through `b` to `c` turns as a ring about `normal` does.
float turnAt(glm::vec3 a, glm::vec3 b, glm::vec3 c, glm::vec3 normal) {
    return glm::dot(glm::cross(b - a, c - b), normal);
}

float distanceFromSide(glm::vec3 point, glm::vec3 a, glm::vec3 b) {
    const glm::vec3 side = b - a;
    const float along = glm::dot(point - a, side) / std::max(glm::dot(side, side), 1e-12F);
    return glm::distance(point, a + side * std::clamp(along, 0.0F, 1.0F));
}

/// A corner that can be cut off: it is convex, and its triangle holds no other corner.
bool isEar(std::span<const glm::vec3> vertices, const Ring& ring, const Ring& corner,
           glm::vec3 normal) {
    const glm::vec3 a = vertices[corner[0]];
    const glm::vec3 b = vertices[corner[1]];
    const glm::vec3 c = vertices[corner[2]];
    return turnAt(a, b, c, normal) > 0 && std::ranges::none_of(ring, [&](Index other) {
               const glm::vec3 p = vertices[other];
               return p != a && p != b && p != c && turnAt(a, b, p, normal) >= 0 &&
                      turnAt(b, c, p, normal) >= 0 && turnAt(c, a, p, normal) >= 0;
           });
}

Ring cornerAt(const Ring& ring, std::size_t i) {
    return {ring[(i + ring.size() - 1) % ring.size()], ring[i], ring[(i + 1) % ring.size()]};
}

} // namespace

bool facesAstern(glm::vec3 normal) {
    return normal.z < -0.7F * glm::length(normal);
}

std::vector<VertexPair> sidesOf(const Ring& ring) {
    std::vector<VertexPair> sides;
    sides.reserve(ring.size());
    for (std::size_t i = 0; i < ring.size(); ++i)
        sides.push_back(lowerFirst(ring[i], ring[(i + 1) % ring.size()]));
    if (ring.size() == 2) sides.pop_back();
    return sides;
}

Ring withoutStutters(Ring ring) {
    ring.erase(std::unique(ring.begin(), ring.end()), ring.end());
    if (ring.size() > 1 && ring.front() == ring.back()) ring.pop_back();
    return ring;
}

Box::Box(std::span<const glm::vec3> points) {
    if (points.empty()) return;
    low = high = points.front();
    for (const glm::vec3 point : points) {
        low = glm::min(low, point);
        high = glm::max(high, point);
    }
}

Outline::Outline(std::span<const glm::vec3> vertices, const Ring& ring) {
    points.reserve(ring.size());
    for (const Index vertex : ring) {
        points.push_back(vertices[vertex]);
        centre += vertices[vertex] / static_cast<float>(ring.size());
    }
    glm::vec3 sum{};
    for (std::size_t i = 2; i < points.size(); ++i)
        sum += glm::cross(points[i - 1] - points[0], points[i] - points[0]);
    area = glm::length(sum) / 2;
    if (area == 0) return;

    plane.normal = glm::normalize(sum);
    plane.offset = glm::dot(plane.normal, centre);
    for (const glm::vec3 point : points)
        warp = std::max(warp, std::abs(heightOf(point)));
}

float Outline::heightOf(glm::vec3 point) const {
    return glm::dot(plane.normal, point) - plane.offset;
}

bool Outline::covers(glm::vec3 point, float margin) const {
    const glm::vec3 foot = point - plane.normal * heightOf(point);
    // Seen from inside, the sides go once round; from outside, not at all.
    float angle = 0;
    for (std::size_t i = 0; i < points.size(); ++i) {
        const glm::vec3 a = points[i];
        const glm::vec3 b = points[(i + 1) % points.size()];
        if (distanceFromSide(foot, a, b) < margin) return true;
        angle += std::atan2(glm::dot(glm::cross(a - foot, b - foot), plane.normal),
                            glm::dot(a - foot, b - foot));
    }
    return angle > 4;
}

std::vector<Outline> outlinesOf(std::span<const glm::vec3> vertices,
                                std::span<const Facet> facets) {
    std::vector<Outline> outlines;
    outlines.reserve(facets.size());
    for (const Facet& facet : facets)
        outlines.emplace_back(vertices, facet.ring);
    return outlines;
}

std::vector<Ring> convexParts(std::span<const glm::vec3> vertices, const Ring& ring) {
    if (ring.size() <= 3) return {ring};
    const Outline outline{vertices, ring};
    const glm::vec3 normal = outline.plane.normal;
    bool convex = true;
    for (std::size_t i = 0; i < ring.size(); ++i) {
        const Ring corner = cornerAt(ring, i);
        convex = convex && turnAt(vertices[corner[0]], vertices[corner[1]], vertices[corner[2]],
                                  normal) >= -outline.area / 1000;
    }
    if (convex) return {ring};

    std::vector<Ring> parts;
    Ring rest = ring;
    // A cut can make an ear only of the corners beside it, so the search goes on from there.
    for (std::size_t i = 0, failures = 0; failures < rest.size() && rest.size() > 3;) {
        if (Ring corner = cornerAt(rest, i); isEar(vertices, rest, corner, normal)) {
            parts.push_back(std::move(corner));
            rest.erase(rest.begin() + static_cast<std::ptrdiff_t>(i));
            i -= i > 0 ? 1 : 0;
            failures = 0;
        } else {
            i = (i + 1) % rest.size();
            ++failures;
        }
    }
    parts.push_back(rest);
    return parts;
}

} // namespace twinwake::model
