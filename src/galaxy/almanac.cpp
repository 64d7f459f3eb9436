#include "twinwake/galaxy/chart.hpp"

namespace twinwake::galaxy {

std::string inhabitantsOf(const Rules& rules, const Chart& chart, SystemId id) {
    const System& system = chart[id];
    return expanded(rules.prose, rules.charts[chart.plan].inhabitants, system.seed,
                    std::array{Word{"name", system.name}});
}

std::string descriptionOf(const Rules& rules, const Chart& chart, SystemId id) {
    const System& system = chart[id];
    const std::array words{Word{"name", system.name},
                           Word{"work", rules.economies[system.economy].remark, true},
                           Word{"law", rules.governments[system.government].remark, true}};
    return expanded(rules.prose, rules.charts[chart.plan].description, system.seed, words);
}

} // namespace twinwake::galaxy
