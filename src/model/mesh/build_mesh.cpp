#include "face_finder.hpp"
#include "flats.hpp"
#include "lights.hpp"
#include "pieces.hpp"
#include "shells.hpp"
#include "sketch.hpp"
#include "twinwake/model/shape.hpp"

#include <fmt/format.h>
#include <glm/geometric.hpp>

#include <map>

namespace twinwake::model {
namespace {

constexpr Paint linePaint{.colour{0.8F, 0.82F, 0.85F}};
constexpr float leastArea = 1e-4F;

/// The shape's facets and lines. Vertices in one place become one, and what has no size is dropped.
std::vector<Facet> weldedFacets(const Shape& shape) {
    std::map<std::array<float, 3>, Index> firstAt;
    std::vector<Facet> facets;
    const auto add = [&](std::span<const Index> given, Paint paint) {
        Ring ring;
        for (const Index corner : given) {
            const glm::vec3 at = shape.vertices[corner];
            ring.push_back(firstAt.try_emplace({at.x, at.y, at.z}, corner).first->second);
        }
        ring = withoutStutters(std::move(ring));
        if (given.size() == 2 ? ring.size() == 2 : Outline{shape.vertices, ring}.area > leastArea)
            facets.push_back({std::move(ring), paint});
    };
    std::size_t corners = 0;
    for (const Facet& facet : shape.facets) {
        corners += facet.ring.size();
        checkLimit(facet.ring.size(), maxCorners, "corners on one face");
        checkLimit(corners, maxCornersInAll, "corners in all");
        add(facet.ring, facet.paint.value_or(Paint{}));
    }
    for (const VertexPair& line : shape.lines)
        add(line, linePaint);
    return facets;
}

std::vector<Facet> largestFirst(std::span<const glm::vec3> vertices, std::vector<Facet> facets) {
    std::multimap<float, Facet, std::greater<>> byArea;
    for (Facet& facet : facets) {
        const float area = Outline{vertices, facet.ring}.area;
        byArea.emplace(area, std::move(facet));
    }
    facets.clear();
    for (auto& [area, facet] : byArea)
        facets.push_back(std::move(facet));
    return facets;
}

class MeshBuilder {
public:
    explicit MeshBuilder(const Shape& shape) : points_{shape.vertices} {
        std::vector<Facet> facets = weldedFacets(shape);
        mesh_.lights = takeLights(points_, facets);
        for (const Light& light : mesh_.lights)
            mesh_.radius = std::max(mesh_.radius, glm::length(light.centre) + light.radius);

        undrawn_ = joinFlats(points_, facets);
        const std::vector<Facet> marks = takeHull(largestFirst(points_, std::move(facets)));
        backFins();
        layOutFaces();
        layOutHullEdges();
        layOutMarks(marks);
        noteSidesDrawn();
        noteFacesBeyond();
        mesh_.gun = shape.gun.value_or(glm::vec3{0, 0, Box{points_}.high.z});
    }

    [[nodiscard]] Mesh take() { return std::move(mesh_); }

private:
    void addToHull(Facet facet) {
        outlines_.emplace_back(points_, facet.ring);
        hull_.push_back(std::move(facet));
    }

    /// Gives back the marks. One lies only on something larger, which by its turn has been found
    /// to be hull; and no part of a solid is one, however close to another it is.
    std::vector<Facet> takeHull(std::vector<Facet> facets) {
        const Shells shells{facets};
        const std::vector<Outline> outlines = outlinesOf(points_, facets);
        const FaceFinder finder{outlines};
        std::vector<bool> isHull(facets.size());
        std::vector<Facet> marks;
        for (std::size_t i = 0; i < facets.size(); ++i) {
            isHull[i] =
                facets[i].ring.size() > 2 &&
                !(shells.of(i).hasFreeSide &&
                  finder.under(outlines[i], [&](std::size_t face) { return isHull[face]; }));
            if (isHull[i])
                addToHull(std::move(facets[i]));
            else
                marks.push_back(std::move(facets[i]));
        }
        return marks;
    }

    void backFins() {
        const std::vector<bool> fins = finsAmong(Shells{hull_}, points_, hull_);
        for (std::size_t i = 0; i < fins.size(); ++i) {
            if (!fins[i]) continue;
            Facet back = hull_[i];
            std::ranges::reverse(back.ring);
            addToHull(std::move(back));
        }
    }

    void layOutFaces() {
        std::vector<std::pair<std::size_t, Ring>> parts;
        std::vector<Outline> partOutlines;
        for (std::size_t facet = 0; facet < hull_.size(); ++facet) {
            for (const Ring& part : convexParts(points_, hull_[facet].ring)) {
                parts.emplace_back(facet, part);
                Outline& outline = partOutlines.emplace_back(points_, part);
                outline.plane = outlines_[facet].plane;
                outline.warp = outlines_[facet].warp;
            }
            checkLimit(parts.size(), maxFaces, "faces once they are made convex");
        }
        Partition partition = cutIntoPieces(partOutlines);
        mesh_.pieces = std::move(partition.pieces);
        mesh_.convex = mesh_.pieces.front().kind == Piece::Kind::Convex;
        mesh_.tangled = std::ranges::count(mesh_.pieces, Piece::Kind::Tangled, &Piece::kind) > 0;

        lastFaceOf_.resize(hull_.size());
        for (const std::size_t part : partition.order) {
            const auto& [facet, ring] = parts[part];
            lastFaceOf_[facet] = static_cast<Index>(mesh_.faces.size());
            mesh_.faces.push_back(polygonOf(ring, *hull_[facet].paint));
            mesh_.planes.push_back(outlines_[facet].plane);
            mesh_.middles.push_back(partOutlines[part].centre);
        }
    }

    void layOutHullEdges() {
        std::map<VertexPair, std::vector<Index>> facesAt;
        for (std::size_t facet = 0; facet < hull_.size(); ++facet)
            for (const VertexPair& side : sidesOf(hull_[facet].ring))
                facesAt[side].push_back(lastFaceOf_[facet]);
        for (const auto& [side, faces] : facesAt)
            addHullEdge(side, faces);
        mesh_.hullEdges = mesh_.edges.size();
    }

    /// More than two faces meet at the root of a fin, but one side of the fin is always in view.
    void addHullEdge(VertexPair side, const std::vector<Index>& faces) {
        const auto backsOnLast = [&](Index face) {
            return glm::dot(mesh_.planes[face].normal, mesh_.planes[faces.back()].normal) <
                   -0.9999F;
        };
        if (const auto front = std::ranges::find_if(faces, backsOnLast); front != faces.end())
            return addEdge(side, *front, faces.back());
        for (std::size_t i = 0; i < faces.size(); i += 2)
            addEdge(side, faces[i], faces[std::min(i + 1, faces.size() - 1)]);
    }

    /// Loose lines come first, since they are drawn whenever the hull is.
    void layOutMarks(std::span<const Facet> marks) {
        std::vector<std::pair<const Facet*, Index>> decals;
        const FaceFinder finder{marks.empty() ? std::span<const Outline>{} : outlines_};
        for (const Facet& mark : marks) {
            if (const auto facet = finder.under(Outline{points_, mark.ring}))
                decals.emplace_back(&mark, lastFaceOf_[*facet]);
            else if (mark.ring.size() == 2)
                mesh_.lines.push_back({vertexOf(mark.ring[0]), vertexOf(mark.ring[1])});
        }
        mesh_.hullVertices = mesh_.vertices.size();
        for (const auto& [mark, face] : decals)
            addDecal(*mark, face);
        std::ranges::stable_sort(mesh_.decals, {}, &Decal::face);
    }

    void addDecal(const Facet& mark, Index face) {
        for (const Ring& part : convexParts(points_, mark.ring))
            mesh_.decals.push_back({polygonOf(part, *mark.paint), face});
        for (const VertexPair& side : sidesOf(mark.ring))
            addEdge(side, face, face);
    }

    void addEdge(VertexPair side, Index face, Index otherFace) {
        if (undrawn_.contains(side)) return;
        mesh_.edges.push_back({vertexOf(side[0]), vertexOf(side[1]), {face, otherFace}});
    }

    void noteSidesDrawn() {
        std::vector<VertexPair> edges;
        edges.reserve(mesh_.edges.size());
        for (const Edge& edge : mesh_.edges)
            edges.push_back(lowerFirst(edge.from, edge.to));
        std::sort(edges.begin(), edges.end());
        mesh_.startsEdge.resize(mesh_.corners.size());
        const auto note = [&](const Polygon& polygon) {
            const auto ring = mesh_.cornersOf(polygon);
            for (std::size_t i = 0; i < ring.size(); ++i) {
                const VertexPair side = lowerFirst(ring[i], ring[(i + 1) % ring.size()]);
                mesh_.startsEdge[polygon.first + i] =
                    std::binary_search(edges.begin(), edges.end(), side) ? 1 : 0;
            }
        };
        std::ranges::for_each(mesh_.faces, note);
        std::ranges::for_each(mesh_.decals, note);
    }

    void noteFacesBeyond() {
        struct Side {
            VertexPair ends;
            std::uint32_t corner;
            Index face;
        };
        std::vector<Side> sides;
        mesh_.beyond.resize(mesh_.corners.size());
        for (std::size_t face = 0; face < mesh_.faces.size(); ++face) {
            const auto ring = mesh_.cornersOf(mesh_.faces[face]);
            for (std::uint32_t i = 0; i < ring.size(); ++i)
                sides.push_back({lowerFirst(ring[i], ring[(i + 1) % ring.size()]),
                                 mesh_.faces[face].first + i, static_cast<Index>(face)});
        }
        std::ranges::sort(sides, {}, &Side::ends);
        for (const Side& side : sides) {
            const auto alike = std::ranges::equal_range(sides, side.ends, {}, &Side::ends);
            const Side& other = &side == &alike.front() ? alike.back() : alike.front();
            mesh_.beyond[side.corner] = alike.size() == 2 ? other.face : side.face;
        }
    }

    Polygon polygonOf(const Ring& ring, Paint paint) {
        const auto first = static_cast<std::uint32_t>(mesh_.corners.size());
        for (const Index point : ring)
            mesh_.corners.push_back(vertexOf(point));
        return {first, static_cast<Index>(ring.size()), paint};
    }

    /// Vertices are numbered as they are first needed, which puts the hull's before the rest.
    Index vertexOf(Index point) {
        const auto [entry, isNew] =
            vertexOf_.try_emplace(point, static_cast<Index>(mesh_.vertices.size()));
        if (isNew) {
            mesh_.vertices.push_back(points_[point]);
            mesh_.radius = std::max(mesh_.radius, glm::length(points_[point]));
        }
        return entry->second;
    }

    std::span<const glm::vec3> points_;
    std::vector<Facet> hull_;
    std::vector<Outline> outlines_;
    std::vector<Index> lastFaceOf_; ///< A concave facet is several faces in one plane.
    std::map<Index, Index> vertexOf_;
    std::set<VertexPair> undrawn_;
    Mesh mesh_;
};

/// The two lit decals that face astern and are furthest apart, or else a pair of likely places.
std::array<glm::vec3, 2> drivesOf(const Mesh& mesh) {
    std::vector<glm::vec3> lit;
    for (const Decal& decal : mesh.decals)
        if (decal.paint.glows && mesh.planes[decal.face].normal.z < -0.7F)
            lit.push_back(mesh.middleOf(decal));
    if (lit.size() < 2)
        return {glm::vec3{-0.2F, 0, -0.5F} * mesh.radius, glm::vec3{0.2F, 0, -0.5F} * mesh.radius};
    const auto furthestFrom = [&](const glm::vec3& place) {
        return std::ranges::max(lit, {}, [&](glm::vec3 at) { return glm::distance(at, place); });
    };
    const glm::vec3 first = furthestFrom(lit.front());
    return {first, furthestFrom(first)};
}

void addInFours(std::vector<Four>& fours, std::size_t index, const glm::vec3& point, float offset) {
    const std::size_t lane = index % 4;
    Four& four = lane == 0 ? fours.emplace_back() : fours.back();
    four.x[lane] = point.x;
    four.y[lane] = point.y;
    four.z[lane] = point.z;
    four.offset[lane] = offset;
}

} // namespace

ShapeError::ShapeError(int line, std::string_view cause)
    : std::runtime_error{fmt::format("line {}: {}", line, cause)}, line_{line},
      causeStart_{std::string_view{what()}.size() - cause.size()} {}

std::string Warning::withLine() const {
    return line > 0 ? fmt::format("line {}: {}", line, text) : text;
}

void checkLimit(std::size_t count, std::size_t limit, std::string_view things) {
    if (count > limit) throw ShapeError{fmt::format("is over the limit of {} {}", limit, things)};
}

Mesh buildMesh(const Shape& shape) {
    checkLimit(shape.vertices.size(), maxVertices, "vertices");
    checkLimit(shape.facets.size(), maxPolygons, "faces");
    checkLimit(shape.lines.size(), maxLines, "lines");
    Mesh mesh = MeshBuilder{shape}.take();
    if (mesh.vertices.empty()) throw ShapeError{"has no faces or lines"};
    for (std::size_t i = 0; i < mesh.vertices.size(); ++i)
        addInFours(mesh.verticesInFours, i, mesh.vertices[i], 0);
    for (std::size_t i = 0; i < mesh.planes.size(); ++i)
        addInFours(mesh.planesInFours, i, mesh.planes[i].normal, mesh.planes[i].offset);
    mesh.drives = drivesOf(mesh);
    mesh.sketch = sketchOf(mesh);
    for (std::size_t i = 0; i < mesh.sketch.vertices.size(); ++i)
        addInFours(mesh.sketch.verticesInFours, i, mesh.sketch.vertices[i], 0);
    return mesh;
}

} // namespace twinwake::model
