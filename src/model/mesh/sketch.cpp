#include "sketch.hpp"

#include "outline.hpp"

#include <glm/geometric.hpp>

#include <set>

namespace twinwake::model {
namespace {

/// Of the mesh's radius: two or three pixels, at the sizes for which a sketch is drawn.
constexpr float finestReach = 0.2F;

struct Knot {
    glm::vec3 first{};
    glm::vec3 sum{};
    float count{};
};

Sketch sketchWithin(const Mesh& mesh, float reach) {
    std::vector<Knot> knots;
    std::vector<Index> knotOf;
    for (const glm::vec3 vertex : std::span{mesh.vertices}.first(mesh.hullVertices)) {
        auto knot = std::ranges::find_if(
            knots, [&](const Knot& other) { return glm::distance(other.first, vertex) <= reach; });
        if (knot == knots.end()) knot = knots.insert(knot, {vertex});
        knot->sum += vertex;
        ++knot->count;
        knotOf.push_back(static_cast<Index>(knot - knots.begin()));
    }

    std::set<VertexPair> strokes;
    const auto join = [&](Index from, Index to) {
        if (knotOf[from] != knotOf[to]) strokes.insert(lowerFirst(knotOf[from], knotOf[to]));
    };
    for (const Edge& edge : std::span{mesh.edges}.first(mesh.hullEdges))
        join(edge.from, edge.to);
    for (const Line& line : mesh.lines)
        join(line.from, line.to);

    Sketch sketch;
    for (const auto& [from, to] : strokes)
        sketch.strokes.push_back({from, to});
    for (const Knot& knot : knots)
        sketch.vertices.push_back(knot.sum / knot.count);
    return sketch;
}

} // namespace

Sketch sketchOf(const Mesh& mesh) {
    float reach = mesh.radius * finestReach;
    Sketch sketch = sketchWithin(mesh, reach);
    while (sketch.strokes.size() > Sketch::mostStrokes) {
        reach *= 1.1F;
        sketch = sketchWithin(mesh, reach);
    }
    return sketch;
}

} // namespace twinwake::model
