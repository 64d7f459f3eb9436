#pragma once

#include "twinwake/surface/pilot.hpp"

// The games that a computer pilot flies with assisted handling, as a person with keys would.

namespace twinwake::surface {

[[nodiscard]] flight::Controls flyRace(const World& world, SeatIndex seat, Grade grade,
                                       const Rules& rules);
[[nodiscard]] flight::Controls flyRescue(const World& world, SeatIndex seat, Grade grade,
                                         const Rules& rules);

/// Leans along `way` as far as a key does, or a little less for a lower grade.
[[nodiscard]] inline flight::Controls leaningAlong(const Vector& way, Grade grade) {
    constexpr std::array leans{52, 58, 60};
    const Direction along =
        directionOf(flat(way)) * Ratio::of(leans[static_cast<std::size_t>(grade)], 180);
    return {.leanRight = flight::deflectionOf(along.x), .leanAhead = flight::deflectionOf(along.z)};
}

} // namespace twinwake::surface
