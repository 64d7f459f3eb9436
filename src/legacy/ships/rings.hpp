#pragma once

#include "model_terms.hpp"

namespace twinwake::legacy {

/// A point or normal of the original's data: whole numbers, so sums and products of them are exact.
using Whole = glm::dvec3;

inline constexpr int largestCoordinate = 255;

[[nodiscard]] Whole areaVectorOf(std::span<const Whole> points, const Ring& ring);

enum class Winding : std::uint8_t { Outward, Inward, Undecided };

/// Goes by the stored normal if that is plausible, and otherwise by the middle of the ship.
[[nodiscard]] Winding windingOf(std::span<const Whole> points, const Ring& ring, Whole normal);

/// The ring wound outwards, from its lowest vertex.
[[nodiscard]] Ring oriented(Ring ring, Winding winding);

/// A ring with no outside: from its lowest vertex, towards the lower of that one's neighbours.
[[nodiscard]] Ring twoSided(Ring ring);

/// Whether the ring has any area, and if so whether its sides cross.
enum class Tangle : std::uint8_t { Simple, Crossed, Degenerate };

/// Puts the vertices of a crossed ring in order round its middle. Any other is left alone.
Tangle untangle(std::span<const Whole> points, Ring& ring);

} // namespace twinwake::legacy
