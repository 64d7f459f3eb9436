#include "content.hpp"

#include "assembly.hpp"
#include "form_of.hpp"
#include "twinwake/packs/catalogue.hpp"

namespace twinwake::packs {
namespace {

RowFaults rowFaultsOf(const game::Content& content) {
    RowFaults faults;
    flight::findFaults(content.flight, faults);
    galaxy::findFaults(content.galaxy, faults);
    surface::findFaults(content.surface, faults);
    game::findFaults(content.arena, content, faults);
    game::findCareerFaults(content, faults);
    return faults;
}

Ref<galaxy::ChartPlan> chartNamed(const galaxy::Rules& rules, const std::string& id) {
    if (id.empty()) return rules.defaults.chart;
    if (const auto found = rules.charts.find(id)) return *found;
    std::vector<std::string_view> ids(rules.charts.size());
    std::ranges::transform(rules.charts, ids.begin(), &galaxy::ChartPlan::id);
    throw MissingContent{printable("the chart " + notOneOf(id, ids))};
}

} // namespace

const Form& contentForm() {
    return formOf<game::Content>();
}

std::unique_ptr<game::Content> assembled(const PackList& packs, const std::vector<Passage>& ruleSet,
                                         const std::vector<TomlValue>& rulesFiles, FaultLog& log) {
    Assembly assembly{contentForm(), log};
    for (const Pack* pack : packs)
        assembly.addPack(*pack, musicForm().keys());
    for (const Passage& table : ruleSet)
        assembly.addChanges(table, ruleSetKeys);
    for (const TomlValue& file : rulesFiles)
        assembly.addChanges({file}, rulesFileKeys);
    auto content = std::make_unique<game::Content>();
    assembly.fill(content.get());
    for (const RowFault& fault : rowFaultsOf(*content))
        assembly.report(fault);
    return content;
}

game::SharedContent contentOf(const PackList& packs, const game::Recipe& recipe,
                              const std::filesystem::path& lastOrigin) {
    std::unique_ptr<game::Content> content;
    const Faults faults = FaultLog::gathered([&](FaultLog& log) {
        const std::vector<RuleSet> sets = ruleSetsOf(packs, log);
        const RuleSet* set = findRuleSet(sets, recipe.ruleSet);
        if (set == nullptr) throw MissingContent{printable(noSuchRuleSet(sets, recipe.ruleSet))};
        std::vector<TomlValue> files;
        for (const std::string& text : recipe.overrides) {
            const bool last = &text == &recipe.overrides.back();
            files.push_back(
                TomlValue::parse(text, last ? lastOrigin : "earlier changes to the rules"));
            files.back().version(rulesFileVersion);
        }
        content = assembled(packs, changesOf(*set, sets), files, log);
    });
    if (!faults.empty()) throw FaultyContent{faults};
    content->recipe = recipe;
    content->chart = galaxy::chartOf(content->galaxy, chartNamed(content->galaxy, recipe.chart),
                                     recipe.chartSeed);
    return content;
}

} // namespace twinwake::packs
