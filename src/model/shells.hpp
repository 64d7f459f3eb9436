#pragma once

#include "twinwake/model/shape.hpp"

namespace twinwake::model {

/// Faces that are joined by sides which just two of them share.
struct Shell {
    std::vector<std::size_t> facets;
    std::vector<std::size_t> contrary; ///< Those that are wound against the greater number.
    bool closed = true;                ///< Every side is such a one.
    bool hasFreeSide{};                ///< Some side belongs to one face alone.
};

/// How the faces of a welded shape meet. A facet of two corners is a line, and meets nothing.
class Shells {
public:
    /// What lies across one side of a face.
    struct Across {
        std::size_t sharers{}; ///< The other faces that have this side.
        std::size_t facet{};   ///< One of them.
        bool agrees{};         ///< It runs along the side the other way, as it should.
    };

    explicit Shells(std::span<const Facet> facets);

    [[nodiscard]] const std::vector<Shell>& all() const { return shells_; }
    [[nodiscard]] const Shell& of(std::size_t facet) const { return shells_[shellOf_[facet]]; }
    /// For the side from each corner to the next.
    [[nodiscard]] std::span<const Across> round(std::size_t facet) const {
        return std::span{across_}.subspan(first_[facet], first_[facet + 1] - first_[facet]);
    }

private:
    void findNeighbours(std::span<const Facet> facets);
    void gatherFrom(std::size_t seed, std::vector<std::optional<bool>>& reversed);

    std::vector<std::size_t> first_, shellOf_;
    std::vector<Across> across_;
    std::vector<Shell> shells_;
};

/// For each face, whether it is seen from both sides: it is mostly free sides, or is part of an
/// open shell that faces mostly one way, as a sail or a marking does.
[[nodiscard]] std::vector<bool> finsAmong(const Shells& shells, std::span<const glm::vec3> vertices,
                                          std::span<const Facet> facets);

} // namespace twinwake::model
