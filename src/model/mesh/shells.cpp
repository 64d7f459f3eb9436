#include "shells.hpp"

#include "outline.hpp"

#include <glm/geometric.hpp>

namespace twinwake::model {
namespace {

bool isSheet(const Shell& shell, std::span<const glm::vec3> vertices,
             std::span<const Facet> facets) {
    constexpr float leastFlatness = 0.6F; // A bowl that is half of a ball has 0.5.
    if (!shell.hasFreeSide) return false;
    glm::vec3 facing{};
    float area = 0;
    for (const std::size_t facet : shell.facets) {
        const Outline outline{vertices, facets[facet].ring};
        facing += outline.plane.normal * outline.area;
        area += outline.area;
    }
    return glm::length(facing) > leastFlatness * area;
}

} // namespace

Shells::Shells(std::span<const Facet> facets) : shellOf_(facets.size()) {
    findNeighbours(facets);
    std::vector<std::optional<bool>> reversed(facets.size());
    for (std::size_t facet = 0; facet < facets.size(); ++facet)
        if (!reversed[facet].has_value()) gatherFrom(facet, reversed);
}

void Shells::findNeighbours(std::span<const Facet> facets) {
    struct Use {
        std::uint32_t side{};
        std::size_t facet{}, place{};
        bool rising{};
    };
    std::vector<Use> uses;
    first_.push_back(0);
    for (std::size_t facet = 0; facet < facets.size(); ++facet) {
        const Ring& ring = facets[facet].ring;
        for (std::size_t i = 0; ring.size() > 2 && i < ring.size(); ++i) {
            const auto [low, high] = lowerFirst(ring[i], ring[(i + 1) % ring.size()]);
            uses.push_back({std::uint32_t{low} << 16U | high, facet, uses.size(), low == ring[i]});
        }
        first_.push_back(uses.size());
    }
    std::sort(uses.begin(), uses.end(), [](const Use& a, const Use& b) { return a.side < b.side; });

    across_.resize(uses.size());
    for (std::size_t start = 0, end = 0; start < uses.size(); start = end) {
        while (end < uses.size() && uses[end].side == uses[start].side)
            ++end;
        for (std::size_t i = start; i < end; ++i) {
            const Use& other = uses[i == start ? end - 1 : start];
            across_[uses[i].place] = {end - start - 1, other.facet, other.rising != uses[i].rising};
        }
    }
}

void Shells::gatherFrom(std::size_t seed, std::vector<std::optional<bool>>& reversed) {
    Shell shell{.facets{seed}};
    reversed[seed] = false;
    std::array<std::vector<std::size_t>, 2> byWinding;
    for (std::size_t next = 0; next < shell.facets.size(); ++next) {
        const std::size_t facet = shell.facets[next];
        const bool backwards = reversed[facet].value_or(false);
        shellOf_[facet] = shells_.size();
        byWinding[backwards ? 1 : 0].push_back(facet);
        for (const Across& across : round(facet)) {
            shell.closed = shell.closed && across.sharers == 1;
            shell.hasFreeSide = shell.hasFreeSide || across.sharers == 0;
            if (across.sharers != 1 || reversed[across.facet].has_value()) continue;
            reversed[across.facet] = backwards == across.agrees;
            shell.facets.push_back(across.facet);
        }
    }
    shell.contrary = std::move(byWinding[byWinding[0].size() < byWinding[1].size() ? 0 : 1]);
    shells_.push_back(std::move(shell));
}

std::vector<bool> finsAmong(const Shells& shells, std::span<const glm::vec3> vertices,
                            std::span<const Facet> facets) {
    std::vector<bool> fins(facets.size());
    for (const Shell& shell : shells.all()) {
        const bool sheet = isSheet(shell, vertices, facets);
        for (const std::size_t facet : shell.facets) {
            const auto sides = shells.round(facet);
            fins[facet] = sheet || 2 * std::ranges::count(sides, 0U, &Shells::Across::sharers) >=
                                       std::ssize(sides);
        }
    }
    return fins;
}

} // namespace twinwake::model
