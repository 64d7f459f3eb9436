#include "lights.hpp"

#include "outline.hpp"

#include <glm/geometric.hpp>

#include <map>
#include <numeric>

namespace twinwake::model {
namespace {

constexpr std::size_t leastSidesOfSolid = 4;
/// Of the whole shape's size. A larger part is a hull that happens to glow.
constexpr float largestLight = 0.25F;

/// The same number for all the vertices that faces join together.
std::vector<Index> partOfEachVertex(std::size_t vertices, std::span<const Facet> facets) {
    std::vector<Index> parts(vertices);
    std::iota(parts.begin(), parts.end(), Index{});
    const auto rootOf = [&parts](Index vertex) {
        while (parts[vertex] != vertex)
            vertex = parts[vertex] = parts[parts[vertex]];
        return vertex;
    };
    for (const Facet& facet : facets)
        for (const Index corner : facet.ring)
            if (facet.ring.size() > 2) parts[rootOf(corner)] = rootOf(facet.ring[0]);
    for (Index& part : parts)
        part = rootOf(part);
    return parts;
}

struct Part {
    std::vector<glm::vec3> corners;
    std::size_t sides{}, glowingSides{};
    glm::vec3 colour{};
};

} // namespace

std::vector<Light> takeLights(std::span<const glm::vec3> vertices, std::vector<Facet>& facets) {
    const std::vector<Index> partOf = partOfEachVertex(vertices.size(), facets);
    std::map<Index, Part> parts;
    for (const Facet& facet : facets) {
        if (facet.ring.size() == 2) continue;
        Part& part = parts[partOf[facet.ring[0]]];
        ++part.sides;
        part.glowingSides += facet.paint->glows ? 1 : 0;
        part.colour = facet.paint->colour;
        for (const Index corner : facet.ring)
            part.corners.push_back(vertices[corner]);
    }

    std::vector<Light> lights;
    std::vector<bool> taken(vertices.size());
    const float limit = Box{vertices}.longestSide() * largestLight;
    for (const auto& [number, part] : parts) {
        const Box box{part.corners};
        if (part.sides < leastSidesOfSolid || part.glowingSides < part.sides ||
            box.longestSide() > limit)
            continue;
        lights.push_back({box.centre(), box.longestSide() / 2, part.colour});
        taken[number] = true;
    }
    std::erase_if(facets, [&](const Facet& facet) {
        return facet.ring.size() > 2 && taken[partOf[facet.ring[0]]];
    });
    std::ranges::stable_sort(lights, std::greater{}, &Light::radius);
    return lights;
}

} // namespace twinwake::model
