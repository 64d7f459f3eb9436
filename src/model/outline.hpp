#pragma once

#include "twinwake/model/shape.hpp"

#include <algorithm>

namespace twinwake::model {

[[nodiscard]] inline VertexPair lowerFirst(Index a, Index b) {
    return {std::min(a, b), std::max(a, b)};
}

/// Whether a decal with this normal, of any length, is where a drive would be.
[[nodiscard]] bool facesAstern(glm::vec3 normal);

/// The sides of a ring, each with its lower vertex first.
[[nodiscard]] std::vector<VertexPair> sidesOf(const Ring& ring);

/// Without any corner that only repeats the one before it.
[[nodiscard]] Ring withoutStutters(Ring ring);

/// The least upright box that holds some points.
struct Box {
    glm::vec3 low{}, high{};

    explicit Box(std::span<const glm::vec3> points);

    [[nodiscard]] glm::vec3 centre() const { return (low + high) / 2.0F; }
    [[nodiscard]] bool holds(glm::vec3 point) const {
        return point.x >= low.x && point.x <= high.x && point.y >= low.y && point.y <= high.y &&
               point.z >= low.z && point.z <= high.z;
    }
    [[nodiscard]] float longestSide() const {
        return std::max({high.x - low.x, high.y - low.y, high.z - low.z});
    }
};

/// Where a ring lies in space.
struct Outline {
    std::vector<glm::vec3> points;
    glm::vec3 centre{};
    Plane plane;
    float area{};
    float warp{}; ///< How far its worst corner is from the plane.

    Outline(std::span<const glm::vec3> vertices, const Ring& ring);

    [[nodiscard]] float heightOf(glm::vec3 point) const;
    /// Whether a point is over the polygon, or within `margin` of being so.
    [[nodiscard]] bool covers(glm::vec3 point, float margin = 0) const;
};

[[nodiscard]] std::vector<Outline> outlinesOf(std::span<const glm::vec3> vertices,
                                              std::span<const Facet> facets);

/// The ring itself if it is convex, and otherwise triangles that fill it.
[[nodiscard]] std::vector<Ring> convexParts(std::span<const glm::vec3> vertices, const Ring& ring);

} // namespace twinwake::model
