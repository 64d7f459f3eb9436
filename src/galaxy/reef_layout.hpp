#pragma once

#include "twinwake/galaxy/system.hpp"
#include "twinwake/math/random.hpp"

namespace twinwake::galaxy {

/// Where a system of a reef is, before anyone lives there.
struct Site {
    ChartPoint position;
    std::optional<int> bank; ///< None for a link of a chain.
    int lanes{};
};

struct Reef {
    int banks{};
    std::vector<Site> sites;
};

[[nodiscard]] Reef layOutReef(const ChartPlan& plan, Random random);

} // namespace twinwake::galaxy
