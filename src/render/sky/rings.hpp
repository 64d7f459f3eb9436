#pragma once

#include <array>

namespace twinwake::render {

/// One band of a planet's rings, in its radii.
struct RingBand {
    float outer, inner;
    float opacity;
};

/// They stop well short of a lamp tower, which stands at 2.
inline constexpr std::array<RingBand, 4> ringBands{
    {{1.34F, 1.22F, 0.2F}, {1.55F, 1.37F, 0.5F}, {1.69F, 1.6F, 0.34F}, {1.76F, 1.73F, 0.22F}}};

} // namespace twinwake::render
