#pragma once

#include "twinwake/galaxy/system.hpp"

// The `twist` growth: every fact about a system is some bits of three words, which are twisted on
// to give the next. A round seed gives a poor chart.

namespace twinwake::galaxy {

inline constexpr ChartPoint twistSize{256, 256};
inline constexpr ChartPoint twistStep{4, 2};

/// Without their ids, or what follows from their rows. Only the seed's low 48 bits count.
[[nodiscard]] std::vector<System> twistedGalaxy(const Rules& rules, const ChartPlan& plan,
                                                std::uint64_t seed, int galaxy);

/// Rounds down a long way. A lane is open if it is in range by this measure.
[[nodiscard]] Leagues roughDistance(ChartPoint from, ChartPoint to);

} // namespace twinwake::galaxy
