#include "twinwake/galaxy/rules.hpp"

namespace twinwake::galaxy {
namespace {

// A twisted seed has only so many bits to choose with.
constexpr std::size_t mostSyllables = 256;
constexpr std::size_t mostEconomiesListed = 256;
constexpr std::size_t mostGovernmentsListed = 32;

constexpr auto systemWords = names("name");
constexpr auto descriptionWords = names("name", "work", "law");

void findChartFaults(const Rules& rules, const ChartPlan& plan, RowFaults& faults) {
    const std::string key = "charts." + plan.id + '.';
    const auto checkCount = [&](const char* name, const auto& list, std::size_t least,
                                std::size_t most) {
        if (list.size() >= least && list.size() <= most) return true;
        faults.push_back({key + name, "it lists " + std::to_string(list.size()) +
                                          ", and needs from " + std::to_string(least) + " to " +
                                          std::to_string(most)});
        return false;
    };
    checkCount("goods", plan.goods, 1, mostGoods);
    checkCount("economies", plan.economies, 1, mostEconomiesListed);
    checkCount("governments", plan.governments, 1, mostGovernmentsListed);

    const auto canBegin = [](const std::string& text) { return !text.empty() && text[0] != '-'; };
    if (checkCount("syllables", plan.syllables, 2, mostSyllables) &&
        std::ranges::none_of(plan.syllables, canBegin))
        faults.push_back({key + "syllables", "none can begin a name: all are empty or endings"});

    if (plan.start >= plan.systemsPerGalaxy)
        faults.push_back({key + "start", "must be less than `systems`"});

    findFaultsIn(rules.prose, plan.inhabitants, systemWords, key + "inhabitants", faults);
    findFaultsIn(rules.prose, plan.description, descriptionWords, key + "description", faults);
}

} // namespace

void findFaults(const Rules& rules, RowFaults& faults) {
    if (rules.defaults.chart.raw >= rules.charts.size())
        faults.push_back({"galaxy.chart", "there is no chart"});
    findFaults(rules.prose, faults);
    for (const Economy& row : rules.economies)
        findFaultsIn(rules.prose, row.remark, systemWords, "economies." + row.id + ".remark",
                     faults);
    for (const Government& row : rules.governments)
        findFaultsIn(rules.prose, row.remark, systemWords, "governments." + row.id + ".remark",
                     faults);
    for (const ChartPlan& plan : rules.charts)
        findChartFaults(rules, plan, faults);
}

} // namespace twinwake::galaxy
