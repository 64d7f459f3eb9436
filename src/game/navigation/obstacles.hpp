#pragma once

#include "twinwake/flight/world.hpp"

namespace twinwake::game {

struct NearMiss {
    const flight::Ship* with{};
    Vector offset; ///< Of the other ship, at its nearest.
};

/// The first ship, other than the lamp tower, that `ship` will all but hit within `horizon` if both
/// hold their courses.
[[nodiscard]] std::optional<NearMiss> nextNearMiss(const flight::World& world,
                                                   const flight::Ship& ship, Ticks horizon,
                                                   const flight::Rules& rules);

/// `way` itself, unless a sphere bars it within `reach`: then the nearest way round.
[[nodiscard]] Direction skirting(const Direction& way, Length reach, const Vector& centreOffset,
                                 Length radius);

} // namespace twinwake::game
