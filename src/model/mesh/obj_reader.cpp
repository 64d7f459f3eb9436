#include "mending.hpp"
#include "obj_vetting.hpp"
#include "outline.hpp"
#include "twinwake/base/text.hpp"

#include <fmt/format.h>
#include <glm/common.hpp>
#include <tiny_obj_loader.h>

#include <algorithm>

namespace twinwake::model {
namespace {

/// Cuts a flat list of vertex numbers into rings of the given lengths.
template <class Length>
std::vector<Ring> ringsOf(const std::vector<tinyobj::index_t>& indices,
                          const std::vector<Length>& lengths) {
    std::vector<Ring> rings;
    std::size_t next = 0;
    for (const Length length : lengths) {
        Ring& ring = rings.emplace_back();
        for (Length i = 0; i < length; ++i)
            ring.push_back(static_cast<Index>(indices[next++].vertex_index));
    }
    return rings;
}

std::vector<glm::vec3> triplesOf(const std::vector<float>& numbers) {
    std::vector<glm::vec3> triples;
    for (std::size_t i = 0; i + 2 < numbers.size(); i += 3)
        triples.emplace_back(numbers[i], numbers[i + 1], numbers[i + 2]);
    return triples;
}

void addObject(Shape& shape, const tinyobj::shape_t& object, const std::optional<Paint>& paint) {
    for (Ring& ring : ringsOf(object.mesh.indices, object.mesh.num_face_vertices)) {
        // Mirroring x turns a ring inside out; running it backwards turns it out again.
        std::ranges::reverse(ring);
        shape.facets.push_back({std::move(ring), paint});
    }
    for (const Ring& path : ringsOf(object.lines.indices, object.lines.num_line_vertices))
        for (std::size_t i = 1; i < path.size(); ++i)
            shape.lines.push_back({path[i - 1], path[i]});
}

/// Editors write these as the screen shows them, from 0 to 1 or from 0 to 255.
std::vector<glm::vec3> vertexColoursOf(const tinyobj::attrib_t& attributes, Warnings& warnings) {
    std::vector<glm::vec3> colours = triplesOf(attributes.colors);
    const bool bytes = std::ranges::any_of(attributes.colors, [](float part) { return part >= 2; });
    if (bytes) warnings.push_back({0, "its vertex colours are taken to run from 0 to 255"});
    for (glm::vec3& colour : colours)
        colour = glm::clamp(colour / (bytes ? 255.0F : 1.0F), 0.0F, 1.0F);
    return colours;
}

void paintFromVertices(ObjModel& model, std::span<const glm::vec3> colours,
                       const std::vector<bool>& coloured) {
    std::size_t blended = 0;
    std::size_t overPainted = 0;
    for (Facet& facet : model.shape.facets) {
        if (!std::ranges::all_of(facet.ring, [&](Index corner) { return coloured[corner]; }))
            continue;
        glm::vec3 colour = colours[facet.ring[0]];
        if (std::ranges::any_of(facet.ring, [&](Index at) { return colours[at] != colour; })) {
            ++blended;
            colour = {};
            for (const Index corner : facet.ring)
                colour += colours[corner] / static_cast<float>(facet.ring.size());
        }
        // White is what an editor writes for a vertex that nobody has painted.
        if (facet.paint && colour == glm::vec3{1}) continue;
        overPainted += facet.paint ? 1 : 0;
        facet.paint = Paint{colour, facet.paint && facet.paint->glows};
    }
    if (blended > 0)
        model.warnings.push_back({0, fmt::format("vertex colours are blended into one on {}",
                                                 counted(blended, "face"))});
    if (overPainted > 0)
        model.warnings.push_back({0, fmt::format("vertex colours replace the material's on {}",
                                                 counted(overPainted, "face"))});
}

/// Takes the gun point from the foremost vertex of the muzzle, and counts those that only it uses.
std::size_t placeGun(Shape& shape, Shape muzzle, const VettedObj& obj) {
    muzzle.vertices = shape.vertices;
    const std::vector<bool> drawn = verticesInUse(shape);
    std::vector<bool> marked = verticesInUse(muzzle);
    for (const Index point : obj.muzzlePoints)
        marked[point] = true;
    // Some editors list an object's vertices before its name, so these count only as a last resort.
    if (std::ranges::count(marked, true) == 0)
        for (const Index point : obj.underMuzzle)
            marked[point] = !drawn[point];

    std::size_t itsOwn = 0;
    for (std::size_t i = 0; i < marked.size(); ++i) {
        if (!marked[i]) continue;
        itsOwn += drawn[i] ? 0 : 1;
        if (!shape.gun || shape.vertices[i].z > shape.gun->z) shape.gun = shape.vertices[i];
    }
    return itsOwn;
}

std::size_t edgesOf(const Shape& shape) {
    std::vector<VertexPair> edges;
    edges.reserve(shape.lines.size());
    for (const auto& [from, to] : shape.lines)
        edges.push_back(lowerFirst(from, to));
    for (const Facet& facet : shape.facets)
        for (const VertexPair& side : sidesOf(facet.ring))
            edges.push_back(side);
    std::sort(edges.begin(), edges.end());
    return static_cast<std::size_t>(std::unique(edges.begin(), edges.end()) - edges.begin());
}

} // namespace

ObjModel readObj(std::string_view text, const MaterialSource& materials) {
    const VettedObj obj = vetObj(text);
    tinyobj::ObjReaderConfig config;
    config.triangulate = false;
    tinyobj::ObjReader reader;
    if (!reader.ParseFromString(obj.geometry, "", config))
        throw ShapeError{reader.Error().substr(0, reader.Error().find('\n'))};

    ObjModel model{.warnings = obj.warnings};
    Materials known{obj.libraries, materials, model.warnings};
    std::vector<std::optional<Paint>> paints(obj.uses.size());
    std::ranges::transform(obj.uses, paints.begin(),
                           [&](const Mention& use) { return known.paintFor(use); });

    Shape& shape = model.shape;
    for (const glm::vec3 point : triplesOf(reader.GetAttrib().vertices))
        shape.vertices.emplace_back(0 - point.x, point.y, point.z);
    Shape muzzle;
    for (const tinyobj::shape_t& object : reader.GetShapes()) {
        const ObjRun& run = obj.runs.at(wholeNumber<std::size_t>(object.name).value_or(0));
        addObject(run.muzzle ? muzzle : shape, object, run.use ? paints[*run.use] : std::nullopt);
    }
    paintFromVertices(model, vertexColoursOf(reader.GetAttrib(), model.warnings), obj.coloured);

    const std::size_t vertices = shape.vertices.size() - placeGun(shape, std::move(muzzle), obj);
    model.counts = {vertices, edgesOf(shape), shape.facets.size()};
    if (const std::size_t unused = vertices - std::ranges::count(verticesInUse(shape), true))
        model.warnings.push_back(
            {0, fmt::format("{} {} that no face or line uses {} left out", unused,
                            unused == 1 ? "vertex" : "vertices", unused == 1 ? "is" : "are")});
    mend(shape, model.warnings);
    return model;
}

} // namespace twinwake::model
