#pragma once

#include "twinwake/galaxy/system.hpp"

#include <set>

namespace twinwake::galaxy {

[[nodiscard]] constexpr Seed seedFrom(std::uint64_t bits) {
    return {static_cast<std::uint16_t>(bits >> 32), static_cast<std::uint16_t>(bits >> 16),
            static_cast<std::uint16_t>(bits)};
}

/// Names the systems of one galaxy, in order.
class Namer {
public:
    explicit Namer(const ChartPlan& plan);

    /// Never empty, and new if the plan asks for that and its syllables allow it.
    [[nodiscard]] std::string nameFor(Seed seed);

private:
    [[nodiscard]] std::string spelt(Seed seed, int extraSyllables) const;

    const ChartPlan& plan_;
    std::vector<std::string> syllables_;
    std::vector<std::string> endings_;
    std::set<std::string> taken_;
};

} // namespace twinwake::galaxy
