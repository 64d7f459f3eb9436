#pragma once

#include "twinwake/galaxy/system.hpp"
#include "twinwake/math/random.hpp"

#include <set>

namespace twinwake::galaxy {

/// Names the systems of one galaxy.
class Namer {
public:
    Namer(const ChartPlan& plan, Random random);

    /// Never empty, and new if the plan's syllables allow it.
    [[nodiscard]] std::string next();

private:
    [[nodiscard]] std::string spelt(int extraSyllables);

    std::array<int, 2> lengths_;
    Random random_;
    std::vector<std::string> syllables_;
    std::vector<std::string> endings_;
    std::set<std::string> taken_;
};

} // namespace twinwake::galaxy
