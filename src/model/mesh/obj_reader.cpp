#include "text.hpp"
#include "twinwake/assets/assets.hpp"
#include "twinwake/model/obj.hpp"

#include <fmt/format.h>
#include <glm/common.hpp>
#include <glm/gtc/color_space.hpp>
#include <tiny_obj_loader.h>

#include <algorithm>
#include <cmath>
#include <set>
#include <sstream>
#include <utility>

namespace twinwake::model {
namespace {

constexpr float farthestCoordinate = 100'000;

void checkVertexLine(std::string_view fields) {
    std::istringstream in{std::string{fields}};
    in.imbue(std::locale::classic());
    for (int axis = 0; axis < 3; ++axis) {
        float value{};
        if (!(in >> value) || (!in.eof() && in.peek() != ' '))
            throw ShapeError{"a vertex needs three numbers, such as 1.5 0 -2"};
        if (std::abs(value) > farthestCoordinate)
            throw ShapeError{fmt::format("a coordinate is beyond {}", farthestCoordinate)};
    }
}

void checkCornerList(std::string_view fields, int vertices, std::size_t least) {
    std::size_t corners = 0;
    for (Statement s = statementOf(fields); !s.keyword.empty(); s = statementOf(s.rest)) {
        const std::string_view word = s.keyword.substr(0, s.keyword.find('/'));
        const int number = wholeNumber(word).value_or(0);
        if (number == 0 || number > vertices || number < -vertices)
            throw ShapeError{fmt::format("there is no vertex {:.20}", word)};
        ++corners;
    }
    if (corners < least || corners > maxCorners)
        throw ShapeError{fmt::format("needs {} to {} vertices", least, maxCorners)};
}

struct Checked {
    std::string geometry; ///< Without comments or stray bytes.
    std::string materialFile;
    int materialLine{};
};

/// tinyobjloader reads a bad number as zero and checks no vertex number, so each line is vetted.
Checked checkObj(std::string_view text) {
    if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF"))
        throw ShapeError{"is UTF-16: save it as UTF-8"};
    Checked checked;
    int lineNumber = 0;
    int vertices = 0;
    std::string begun;
    for (const std::string_view raw : linesOf(text)) {
        ++lineNumber;
        begun += trimmed(plainText(raw.substr(0, raw.find('#'))));
        if (begun.ends_with('\\')) {
            begun.back() = ' '; // The statement goes on in the next line.
            continue;
        }
        const std::string line = std::exchange(begun, {});
        const auto [keyword, rest] = statementOf(line);
        try {
            if (keyword == "v") checkVertexLine(rest);
            if (keyword == "v" && ++vertices > static_cast<int>(maxVertices) + 2)
                throw ShapeError{fmt::format("over the limit of {} vertices", maxVertices)};
            if (keyword == "f") checkCornerList(rest, vertices, 3);
            if (keyword == "l") checkCornerList(rest, vertices, 2);
        } catch (const ShapeError& error) {
            throw ShapeError{lineNumber, error.what()};
        }
        // A file's name may hold spaces and letters beyond ASCII.
        if (keyword == "mtllib" && raw.find("mtllib") != std::string_view::npos) {
            checked.materialFile = statementOf(raw.substr(raw.find('m'))).rest;
            checked.materialLine = lineNumber;
        }
        checked.geometry.append(line).push_back('\n');
    }
    return checked;
}

std::string materialsOf(const Checked& checked, const MaterialSource& materials) {
    try {
        return checked.materialFile.empty() ? "" : materials(checked.materialFile);
    } catch (const ShapeError& error) {
        throw ShapeError{checked.materialLine, error.what()};
    }
}

Paint paintOf(const tinyobj::material_t& material) {
    const auto channel = [](float value) { return value > 0 ? std::min(value, 1.0F) : 0.0F; };
    const auto& diffuse = material.diffuse;
    const glm::vec3 linear{channel(diffuse[0]), channel(diffuse[1]), channel(diffuse[2])};
    return {glm::convertLinearToSRGB(linear),
            std::ranges::any_of(material.emission, [](float value) { return value > 0; })};
}

/// Cuts a flat list of vertex numbers into runs of the given lengths.
template <class Length>
std::vector<Ring> runsOf(const std::vector<tinyobj::index_t>& indices,
                         const std::vector<Length>& lengths) {
    std::vector<Ring> runs;
    std::size_t next = 0;
    for (const Length length : lengths) {
        Ring& run = runs.emplace_back();
        for (Length i = 0; i < length; ++i)
            run.push_back(static_cast<Index>(indices[next++].vertex_index));
    }
    return runs;
}

void addObject(Shape& shape, const tinyobj::shape_t& object,
               const std::vector<tinyobj::material_t>& materials) {
    std::size_t face = 0;
    for (Ring& ring : runsOf(object.mesh.indices, object.mesh.num_face_vertices)) {
        // Mirroring x turns a ring inside out; running it backwards turns it out again.
        std::ranges::reverse(ring);
        const auto material = static_cast<std::size_t>(object.mesh.material_ids[face++]);
        Facet& facet = shape.facets.emplace_back(Facet{.ring = std::move(ring)});
        if (material < materials.size()) facet.paint = paintOf(materials[material]);
    }
    for (const Ring& run : runsOf(object.lines.indices, object.lines.num_line_vertices))
        for (std::size_t i = 1; i < run.size(); ++i)
            shape.lines.push_back({run[i - 1], run[i]});
}

/// Takes the gun point from the foremost vertex of the marker, then leaves out those vertices that
/// only the marker uses. With no marker, the gun is on the axis, level with the nose.
void placeGun(Shape& shape, const Shape& marker) {
    const auto verticesOf = [](const Shape& part) {
        std::set<Index> used;
        for (const Facet& facet : part.facets)
            used.insert(facet.ring.begin(), facet.ring.end());
        for (const VertexPair& line : part.lines)
            used.insert(line.begin(), line.end());
        return used;
    };
    const std::set<Index> drawn = verticesOf(shape);
    const std::set<Index> marked = verticesOf(marker);
    if (drawn.empty()) throw ShapeError{"has no faces or lines"};

    const auto depth = [&](Index vertex) { return shape.vertices[vertex].z; };
    shape.gun = marked.empty() ? glm::vec3{0, 0, depth(std::ranges::max(drawn, {}, depth))}
                               : shape.vertices[std::ranges::max(marked, {}, depth)];

    std::vector<glm::vec3> kept;
    std::vector<Index> renumbered;
    for (std::size_t i = 0; i < shape.vertices.size(); ++i) {
        const auto vertex = static_cast<Index>(i);
        renumbered.push_back(static_cast<Index>(kept.size()));
        if (drawn.contains(vertex) || !marked.contains(vertex)) kept.push_back(shape.vertices[i]);
    }
    shape.vertices = std::move(kept);
    for (Facet& facet : shape.facets)
        for (Index& vertex : facet.ring)
            vertex = renumbered[vertex];
    for (VertexPair& line : shape.lines)
        line = {renumbered[line[0]], renumbered[line[1]]};
}

} // namespace

std::string ourMaterials(std::string_view name) {
    return std::string{name == "paints.mtl" ? assets::text("packs/twinwake/meshes/paints.mtl")
                                            : ""};
}

Shape readObj(std::string_view text, const MaterialSource& materials) {
    const Checked checked = checkObj(text);
    const std::string mtl = materialsOf(checked, materials);
    tinyobj::ObjReaderConfig config;
    config.triangulate = false;
    tinyobj::ObjReader reader;
    if (!reader.ParseFromString(checked.geometry, plainText(mtl), config))
        throw ShapeError{reader.Error().substr(0, reader.Error().find('\n'))};

    Shape shape;
    const auto& xyz = reader.GetAttrib().vertices;
    for (std::size_t i = 0; i + 2 < xyz.size(); i += 3)
        shape.vertices.emplace_back(0 - xyz[i], xyz[i + 1], xyz[i + 2]);

    Shape marker;
    for (const tinyobj::shape_t& object : reader.GetShapes())
        addObject(lowerCase(object.name).starts_with("muzzle") ? marker : shape, object,
                  reader.GetMaterials());
    checkLimit(shape.facets.size(), maxPolygons, "faces");
    checkLimit(shape.lines.size(), maxLines, "lines");
    placeGun(shape, marker);
    return shape;
}

} // namespace twinwake::model
