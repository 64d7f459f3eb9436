#include "flats.hpp"

#include "outline.hpp"
#include "shells.hpp"

#include <glm/geometric.hpp>

#include <map>

namespace twinwake::model {
namespace {

/// In radians, a quarter of a degree: coordinates rounded to four places stay within it.
constexpr float mostBend = 0.004F;

/// Triangles in one plane.
struct Flat {
    std::vector<std::size_t> facets;
    std::vector<VertexPair> rim; ///< Each side runs as its triangle does.
    std::vector<VertexPair> inner;
};

class FlatFinder {
public:
    FlatFinder(std::span<const glm::vec3> vertices, std::span<const Facet> facets)
        : facets_{facets}, shells_{facets}, seedOf_(facets.size()) {
        for (const Facet& facet : facets)
            normals_.push_back(Outline{vertices, facet.ring}.plane.normal);
    }

    [[nodiscard]] bool isLoose(std::size_t facet) const {
        return facets_[facet].ring.size() == 3 && !seedOf_[facet];
    }

    /// Each triangle is compared with the seed, so a gentle curve does not pass for a plane.
    [[nodiscard]] Flat growFrom(std::size_t seed) {
        Flat flat{.facets{seed}};
        seedOf_[seed] = seed;
        for (std::size_t next = 0; next < flat.facets.size(); ++next) {
            const std::size_t facet = flat.facets[next];
            const Ring& ring = facets_[facet].ring;
            for (std::size_t i = 0; i < 3; ++i) {
                const Shells::Across& across = shells_.round(facet)[i];
                const bool joined = across.sharers == 1 && across.agrees;
                if (joined && isLoose(across.facet) && matches(across.facet, seed)) {
                    seedOf_[across.facet] = seed;
                    flat.facets.push_back(across.facet);
                }
                const bool within = joined && seedOf_[across.facet] == seed;
                (within ? flat.inner : flat.rim).push_back({ring[i], ring[(i + 1) % 3]});
            }
        }
        return flat;
    }

private:
    [[nodiscard]] bool matches(std::size_t facet, std::size_t seed) const {
        return facets_[facet].paint == facets_[seed].paint &&
               glm::distance(normals_[facet], normals_[seed]) < mostBend;
    }

    std::span<const Facet> facets_;
    Shells shells_;
    std::vector<glm::vec3> normals_;
    std::vector<std::optional<std::size_t>> seedOf_;
};

/// None unless the sides make one loop that never touches itself.
std::optional<Ring> loopOf(std::span<const VertexPair> rim) {
    if (rim.size() < 3 || rim.size() > maxCorners) return std::nullopt;
    std::map<Index, Index> after;
    for (const auto& [from, to] : rim)
        if (!after.try_emplace(from, to).second) return std::nullopt;
    Ring ring{rim[0][0]};
    while (after[ring.back()] != ring.front() && ring.size() <= rim.size())
        ring.push_back(after[ring.back()]);
    if (ring.size() != rim.size()) return std::nullopt;
    return ring;
}

} // namespace

std::set<VertexPair> joinFlats(std::span<const glm::vec3> vertices, std::vector<Facet>& facets) {
    FlatFinder finder{vertices, facets};
    std::vector<Facet> joined;
    std::set<VertexPair> undrawn;
    for (std::size_t seed = 0; seed < facets.size(); ++seed) {
        if (facets[seed].ring.size() != 3) joined.push_back(facets[seed]);
        if (!finder.isLoose(seed)) continue;
        const Flat flat = finder.growFrom(seed);
        if (auto ring = flat.inner.empty() ? std::nullopt : loopOf(flat.rim)) {
            joined.push_back({std::move(*ring), facets[seed].paint});
            continue;
        }
        for (const std::size_t facet : flat.facets)
            joined.push_back(facets[facet]);
        for (const auto& [from, to] : flat.inner)
            undrawn.insert(lowerFirst(from, to));
    }
    facets = std::move(joined);
    return undrawn;
}

} // namespace twinwake::model
