#pragma once

#include <glm/vec3.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace twinwake::model {

using Index = std::uint16_t;

/// No mesh has more, so a renderer's scratch arrays can have a fixed size.
inline constexpr std::size_t maxVertices = 20480;
inline constexpr std::size_t maxFaces = 32768;

struct Paint {
    glm::vec3 colour{0.6F}; ///< Red, green and blue as the screen shows them, 0 to 1.
    bool glows{};           ///< A drive or a lit window: it shines by itself.

    bool operator==(const Paint&) const = default;
};

/// A face is turned towards `eye` when `dot(normal, eye) > offset`.
struct Plane {
    glm::vec3 normal{}; ///< Outward, of unit length.
    float offset{};
};

/// A convex polygon, so a fan of triangles fills it.
struct Polygon {
    std::uint32_t first{}; ///< Its corners are `Mesh::corners[first]` onwards.
    Index count{};
    Paint paint;
};

/// A window, a drive or a marking, seen when its face is and painted straight after it. One with
/// two corners is a line.
struct Decal : Polygon {
    Index face{};
};

/// Seen when either of its faces is.
struct Edge {
    Index from{}, to{};
    std::array<Index, 2> faces{};
};

/// A boom, a stay or a mast: it lies on no face.
struct Line {
    Index from{}, to{};
};

/// A lantern or a lamp, drawn as a point of light at any distance.
struct Light {
    glm::vec3 centre{};
    float radius{};
    glm::vec3 colour{}; ///< As in Paint.
};

/// A node of the tree that `paintingOrder` walks: a run of faces, whole or cut in two by a plane.
struct Piece {
    enum class Kind : std::uint8_t { Convex, Tangled, Cut };

    Kind kind{};
    Index first{}, count{};
    Plane cut;
    Index inFront{}, behind{}; ///< The pieces on either side of the cut.
};

/// Four vertices or planes with like coordinates side by side, so that a plain loop over them
/// compiles to vector instructions. The last of a list is made up with zeros.
struct alignas(16) Four {
    std::array<float, 4> x{}, y{}, z{}, offset{};
};

/// A few strokes that stand for a whole mesh when it covers only a few pixels.
struct Sketch {
    static constexpr std::size_t mostStrokes = 18;

    std::vector<glm::vec3> vertices;
    std::vector<Four> verticesInFours;
    std::vector<Line> strokes;
};

/// A shape laid out for drawing: x right, y up, z out of the nose, in the game's distance unit.
///
/// A distant ship needs only the first `hullVertices` vertices, the first `hullEdges` edges and
/// `lines`. The rest, with `decals`, are close-up detail. A fin is two faces back to back.
struct Mesh {
    std::vector<glm::vec3> vertices;
    std::vector<Plane> planes; ///< One for each face.
    std::vector<Edge> edges;   ///< The hull's, then the outlines of the decals.
    std::vector<Line> lines;
    std::size_t hullVertices{};
    std::size_t hullEdges{};
    std::vector<Four> verticesInFours, planesInFours;
    std::vector<Light> lights; ///< Largest first.
    Sketch sketch;

    std::vector<Polygon> faces;
    std::vector<Decal> decals; ///< In order of face, and on one face in order of painting.
    std::vector<Index> corners;
    /// For each of those, whether the side that starts there is an edge, and not a mere cut.
    std::vector<std::uint8_t> startsEdge;
    /// And the face beyond that side, or its own polygon's if there is not just one.
    std::vector<Index> beyond;
    std::vector<glm::vec3> middles; ///< One for each face.
    std::vector<Piece> pieces;      ///< The first is the whole.

    float radius{}; ///< Of a sphere about the origin that holds every vertex and light.
    glm::vec3 gun{};
    std::array<glm::vec3, 2> drives{}; ///< Where the two strands of its wake start.
    bool convex{};  ///< No face can hide another, so they may be painted in any order.
    bool tangled{}; ///< Some faces have no sure order, and are sorted by their middles.

    /// Whether a part of it can be behind another.
    [[nodiscard]] bool hidesItself() const { return !convex || !lines.empty(); }

    [[nodiscard]] std::span<const Index> cornersOf(const Polygon& polygon) const {
        return {corners.data() + polygon.first, polygon.count};
    }
    [[nodiscard]] glm::vec3 middleOf(const Polygon& polygon) const {
        glm::vec3 sum{};
        for (const Index corner : cornersOf(polygon))
            sum += vertices[corner];
        return sum / static_cast<float>(polygon.count);
    }
};

} // namespace twinwake::model
