#pragma once

#include "twinwake/galaxy/system.hpp"

// A reef: curved banks of systems with deep channels between them, and chains of lone lamps that
// cross the channels. Whatever the seed, lanes join every system to every other, and no two are
// nearer than a third of a tank.

namespace twinwake::galaxy {

inline constexpr ChartPoint reefStep{1, 1};

[[nodiscard]] ChartPoint reefSize(const ChartPlan& plan);

/// From west to east, and without their ids, or what follows from their rows.
[[nodiscard]] std::vector<System> reefGalaxy(const Rules& rules, const ChartPlan& plan,
                                             std::uint64_t seed, int galaxy);

} // namespace twinwake::galaxy
