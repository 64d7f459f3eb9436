#include "mending.hpp"

#include "outline.hpp"
#include "shells.hpp"
#include "twinwake/base/text.hpp"

#include <fmt/format.h>
#include <glm/common.hpp>
#include <glm/vector_relational.hpp>

#include <unordered_map>

namespace twinwake::model {
namespace {

/// Of the shape's size: more than an exporter's rounding, and far less than a pixel.
constexpr float weldReach = 5e-5F;

void renumber(Shape& shape, std::span<const Index> numbers) {
    for (Facet& facet : shape.facets)
        for (Index& corner : facet.ring)
            corner = numbers[corner];
    for (VertexPair& line : shape.lines)
        line = {numbers[line[0]], numbers[line[1]]};
}

void dropUnusedVertices(Shape& shape) {
    const std::vector<bool> used = verticesInUse(shape);
    std::vector<glm::vec3> kept;
    std::vector<Index> numbers;
    for (std::size_t i = 0; i < used.size(); ++i) {
        numbers.push_back(static_cast<Index>(kept.size()));
        if (used[i]) kept.push_back(shape.vertices[i]);
    }
    shape.vertices = std::move(kept);
    renumber(shape, numbers);
}

/// Finds the first vertex within reach of a point, by looking in the cells of a grid round it.
class Welder {
public:
    Welder(std::span<const glm::vec3> vertices, float reach)
        : vertices_{vertices}, low_{Box{vertices}.low}, reach_{reach} {}

    [[nodiscard]] Index firstNear(Index vertex) {
        const glm::vec3 point = vertices_[vertex];
        const glm::ivec3 from = cellOf(point, -reach_);
        const glm::ivec3 to = cellOf(point, reach_);
        for (int x = from.x; x <= to.x; ++x)
            for (int y = from.y; y <= to.y; ++y)
                for (int z = from.z; z <= to.z; ++z)
                    if (const auto other = findIn({x, y, z}, point)) return *other;
        cells_.emplace(keyOf(cellOf(point, 0)), vertex);
        return vertex;
    }

private:
    [[nodiscard]] glm::ivec3 cellOf(glm::vec3 point, float shift) const {
        return glm::ivec3{(point - low_ + shift) / (4 * reach_) + 1.0F};
    }

    static std::int64_t keyOf(glm::ivec3 cell) {
        return (std::int64_t{cell.x} << 32) + (std::int64_t{cell.y} << 16) + cell.z;
    }

    [[nodiscard]] std::optional<Index> findIn(glm::ivec3 cell, glm::vec3 point) const {
        for (auto [entry, end] = cells_.equal_range(keyOf(cell)); entry != end; ++entry) {
            const glm::vec3 gap = glm::abs(vertices_[entry->second] - point);
            if (std::max({gap.x, gap.y, gap.z}) <= reach_) return entry->second;
        }
        return std::nullopt;
    }

    std::span<const glm::vec3> vertices_;
    glm::vec3 low_;
    float reach_;
    std::unordered_multimap<std::int64_t, Index> cells_;
};

void weld(Shape& shape, float reach) {
    Welder welder{shape.vertices, reach};
    std::vector<Index> numbers(shape.vertices.size());
    for (std::size_t i = 0; i < numbers.size(); ++i)
        numbers[i] = welder.firstNear(static_cast<Index>(i));
    renumber(shape, numbers);
}

void dropWhatHasNoSize(Shape& shape, float reach, Warnings& warnings) {
    for (Facet& facet : shape.facets)
        facet.ring = withoutStutters(std::move(facet.ring));
    const std::size_t faces = std::erase_if(shape.facets, [&](const Facet& facet) {
        return Outline{shape.vertices, facet.ring}.area <= reach * reach;
    });
    const std::size_t lines =
        std::erase_if(shape.lines, [](VertexPair line) { return line[0] == line[1]; });
    if (faces > 0) warnings.push_back({0, counted(faces, "face") + " of no area left out"});
    if (lines > 0) warnings.push_back({0, counted(lines, "loose edge") + " of no length left out"});
}

/// Negative if the faces point inwards.
float volumeOf(const Shape& shape, std::span<const std::size_t> facets, glm::vec3 inside) {
    float volume = 0;
    for (const std::size_t facet : facets) {
        const Outline outline{shape.vertices, shape.facets[facet].ring};
        volume -= outline.area * outline.heightOf(inside) / 3;
    }
    return volume;
}

/// The faces of each shell are made to agree, and a closed one to face away from what it holds. The
/// others are turned only if the whole is inside out, as after mirroring in an editor.
void turnFacesOutwards(Shape& shape, Warnings& warnings) {
    const Shells shells{shape.facets};
    std::vector<bool> reversed(shape.facets.size());
    const auto turn = [&](std::span<const std::size_t> facets) {
        for (const std::size_t facet : facets) {
            std::ranges::reverse(shape.facets[facet].ring);
            reversed[facet] = !reversed[facet];
        }
    };
    for (const Shell& shell : shells.all())
        turn(shell.contrary);

    // Sails and markings enclose nothing, whichever way they face.
    const std::vector<bool> fins = finsAmong(shells, shape.vertices, shape.facets);
    std::vector<std::size_t> walls;
    for (std::size_t facet = 0; facet < fins.size(); ++facet)
        if (!fins[facet]) walls.push_back(facet);
    const Box box{shape.vertices};
    const float sliver = box.longestSide() * box.longestSide() * box.longestSide() * 1e-9F;
    const bool mirrored = volumeOf(shape, walls, box.centre()) < -sliver;
    for (const Shell& shell : shells.all()) {
        const glm::vec3 corner = shape.vertices[shape.facets[shell.facets[0]].ring[0]];
        if (shell.closed ? volumeOf(shape, shell.facets, corner) < -sliver : mirrored)
            turn(shell.facets);
    }
    const auto count = static_cast<std::size_t>(
        std::ranges::count_if(walls, [&](std::size_t facet) -> bool { return reversed[facet]; }));
    if (count > 0) warnings.push_back({0, counted(count, "face") + " turned right side out"});
}

} // namespace

std::vector<bool> verticesInUse(const Shape& shape) {
    std::vector<bool> used(shape.vertices.size());
    for (const Facet& facet : shape.facets)
        for (const Index corner : facet.ring)
            used[corner] = true;
    for (const auto& [from, to] : shape.lines)
        used[from] = used[to] = true;
    return used;
}

void mend(Shape& shape, Warnings& warnings) {
    constexpr float leastReach = 1e-12F;
    dropUnusedVertices(shape);
    const float reach = std::max(Box{shape.vertices}.longestSide() * weldReach, leastReach);
    weld(shape, reach);
    dropWhatHasNoSize(shape, reach, warnings);
    dropUnusedVertices(shape);
    if (shape.vertices.empty()) throw ShapeError{"has no faces or lines"};
    checkLimit(shape.vertices.size(), maxVertices, "vertices");
    turnFacesOutwards(shape, warnings);
}

} // namespace twinwake::model
