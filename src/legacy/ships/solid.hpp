#pragma once

#include "blueprint.hpp"

namespace twinwake::legacy {

struct FaceRing {
    int face{};
    Ring ring;

    auto operator<=>(const FaceRing&) const = default;
};

/// The polygons that a wireframe's edges enclose. Each list is sorted.
struct Solid {
    std::vector<FaceRing> hull;
    std::vector<FaceRing> decals;
    std::vector<Ring> sheets;      ///< Seen from both sides.
    std::vector<VertexPair> lines; ///< The edges that enclose nothing.
};

/// The blueprint must be valid.
[[nodiscard]] Solid recoverSolid(const Blueprint& blueprint);

/// Unpainted.
[[nodiscard]] Shape shapeOf(const Blueprint& blueprint);

} // namespace twinwake::legacy
