#include "solid.hpp"

#include <map>
#include <set>

namespace twinwake::legacy {
namespace {

/// Each vertex's neighbours.
using Graph = std::map<Index, std::set<Index>>;

VertexPair endsOf(const BlueprintEdge& edge) {
    return lowerFirst(static_cast<Index>(edge.ends[0]), static_cast<Index>(edge.ends[1]));
}

/// Gun barrels and prongs hang off the rings, tagged with the same faces.
void pruneLooseEnds(Graph& graph) {
    for (auto entry = graph.begin(); entry != graph.end();) {
        if (entry->second.size() >= 2) {
            ++entry;
            continue;
        }
        for (const Index neighbour : entry->second)
            graph[neighbour].erase(entry->first);
        graph.erase(entry);
        entry = graph.begin();
    }
}

Graph takeConnectedPart(Graph& graph) {
    Graph part;
    for (std::vector<Index> waiting{graph.begin()->first}; !waiting.empty();) {
        auto node = graph.extract(waiting.back());
        waiting.pop_back();
        if (node.empty()) continue;
        waiting.insert(waiting.end(), node.mapped().begin(), node.mapped().end());
        part.insert(std::move(node));
    }
    return part;
}

/// Every vertex must have two neighbours.
Ring loopFrom(const Graph& graph, Index start) {
    Ring ring{start};
    for (Index at = *graph.at(start).begin(); at != start;) {
        const std::set<Index>& next = graph.at(at);
        const Index from = ring.back();
        ring.push_back(at);
        at = *next.begin() == from ? *next.rbegin() : *next.begin();
    }
    return ring;
}

/// A loop is one ring, and a loop with one chord is two.
std::vector<Ring> ringsOfPart(Graph part) {
    std::vector<Index> forks;
    for (const auto& [vertex, neighbours] : part) {
        if (neighbours.size() > 3) return {};
        if (neighbours.size() == 3) forks.push_back(vertex);
    }
    if (forks.empty()) return {loopFrom(part, part.begin()->first)};
    if (forks.size() != 2 || part[forks[0]].erase(forks[1]) == 0) return {};
    part[forks[1]].erase(forks[0]);

    const Ring loop = loopFrom(part, forks[0]);
    if (loop.size() != part.size()) return {};
    const auto across = std::ranges::find(loop, forks[1]);
    Ring second{across, loop.end()};
    second.push_back(forks[0]);
    return {Ring{loop.begin(), across + 1}, second};
}

/// The rings among the edges that name exactly `times` faces of the group.
std::vector<Ring> ringsNaming(const Blueprint& blueprint, const std::set<int>& group, int times) {
    Graph graph;
    for (const BlueprintEdge& edge : blueprint.edges) {
        const auto [from, to] = endsOf(edge);
        const auto named = group.count(edge.faces[0]) + group.count(edge.faces[1]);
        if (from == to || static_cast<int>(named) != times) continue;
        graph[from].insert(to);
        graph[to].insert(from);
    }
    pruneLooseEnds(graph);

    std::vector<Ring> rings;
    while (!graph.empty())
        for (Ring& ring : ringsOfPart(takeConnectedPart(graph)))
            if (areaVectorOf(blueprint.points, ring) != Whole{}) rings.push_back(std::move(ring));
    return rings;
}

/// Adds the group's rings under its lowest face, and says whether there were any.
bool addRings(std::vector<FaceRing>& list, const Blueprint& blueprint, const std::set<int>& group,
              int times) {
    const int face = *group.begin();
    // A borrower's normals need not fit its faces.
    const Whole normal = blueprint.borrowed ? Whole{} : blueprint.normals[face];
    const std::vector<Ring> rings = ringsNaming(blueprint, group, times);
    for (const Ring& ring : rings)
        list.push_back({face, oriented(ring, windingOf(blueprint.points, ring, normal))});
    return !rings.empty();
}

std::set<VertexPair> distinctEdgesOf(const Blueprint& blueprint) {
    std::set<VertexPair> edges;
    for (const BlueprintEdge& edge : blueprint.edges)
        if (edge.ends[0] != edge.ends[1]) edges.insert(endsOf(edge));
    return edges;
}

std::vector<Ring> allRingsOf(const Solid& solid) {
    std::vector<Ring> rings = solid.sheets;
    for (const auto* list : {&solid.hull, &solid.decals})
        for (const FaceRing& entry : *list)
            rings.push_back(entry.ring);
    return rings;
}

} // namespace

Solid recoverSolid(const Blueprint& blueprint) {
    Solid solid;
    // One flat surface may be stored as several faces, with one normal and no edges between them.
    std::map<std::array<double, 3>, std::set<int>> unenclosed;
    for (int face = 0; face < std::ssize(blueprint.normals); ++face) {
        const Whole normal = blueprint.normals[face];
        if (!addRings(solid.hull, blueprint, {face}, 1))
            unenclosed[{normal.x, normal.y, normal.z}].insert(face);
        addRings(solid.decals, blueprint, {face}, 2);
    }
    for (const auto& [normal, group] : unenclosed)
        if (group.size() > 1) addRings(solid.hull, blueprint, group, 1);
    for (const Ring& ring : ringsNaming(blueprint, {noFace}, 2))
        solid.sheets.push_back(twoSided(ring));
    std::ranges::sort(solid.hull);
    std::ranges::sort(solid.decals);
    std::ranges::sort(solid.sheets);

    std::set<VertexPair> lines = distinctEdgesOf(blueprint);
    for (const Ring& ring : allRingsOf(solid))
        for (const VertexPair& side : sidesOf(ring))
            lines.erase(side);
    solid.lines.assign(lines.begin(), lines.end());
    return solid;
}

Shape shapeOf(const Blueprint& blueprint) {
    Shape shape{.vertices{blueprint.points.begin(), blueprint.points.end()},
                .gun = blueprint.points[blueprint.gunVertex()]};
    if (blueprint.name == "logo") { // It is lettering, not a solid.
        const std::set<VertexPair> edges = distinctEdgesOf(blueprint);
        shape.lines.assign(edges.begin(), edges.end());
        return shape;
    }
    const Solid solid = recoverSolid(blueprint);
    shape.lines = solid.lines;
    for (Ring& ring : allRingsOf(solid))
        shape.facets.push_back({.ring = std::move(ring)});
    return shape;
}

} // namespace twinwake::legacy
