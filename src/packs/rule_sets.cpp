#include "rule_sets.hpp"

#include "words.hpp"

#include <fmt/format.h>

namespace twinwake::packs {
namespace {

constexpr std::size_t mostRuleSets = 16;

void addToRuleSet(std::vector<RuleSet>& sets, const Passage& table) {
    const TomlValue& value = table.value;
    const std::string id = checkedId(value.key(), value);
    const auto like = value.peek("like");
    auto set =
        std::ranges::find_if(sets, [&id](const RuleSet& old) { return sameName(old.id, id); });
    if (set == sets.end()) {
        if (sets.size() == mostRuleSets)
            throw value.error(fmt::format("is over the limit of {} rule sets", mostRuleSets));
        set = sets.insert(set, {.id = id, .title = id});
    }
    set->tables.push_back(table);
    if (like) set->like = like;
    if (const auto title = value.peek("title")) set->title = checkedText(*title, {1, 40});
}

} // namespace

std::vector<RuleSet> ruleSetsOf(const PackList& packs, FaultLog& log) {
    std::vector<RuleSet> sets;
    for (const Pack* pack : packs) {
        for (const PackDocument& document : pack->documents) {
            const auto rules = document.root.peek("rules");
            if (!rules) continue;
            log.attempt([&] {
                for (const TomlValue& table : rules->entries())
                    log.attempt([&] { addToRuleSet(sets, {table, pack, document.path}); });
            });
        }
    }
    return sets;
}

const RuleSet* findRuleSet(const std::vector<RuleSet>& sets, std::string_view id) {
    const auto set =
        std::ranges::find_if(sets, [id](const RuleSet& known) { return sameName(known.id, id); });
    return set == sets.end() ? nullptr : &*set;
}

std::string noSuchRuleSet(const std::vector<RuleSet>& sets, std::string_view id) {
    std::vector<std::string_view> ids(sets.size());
    std::ranges::transform(sets, ids.begin(), &RuleSet::id);
    return "the rule set " + notOneOf(id, ids);
}

std::vector<Passage> changesOf(const RuleSet& set, const std::vector<RuleSet>& sets) {
    std::vector<Passage> tables = set.tables;
    std::vector<std::string_view> line{set.id};
    for (const RuleSet* link = &set; link->like;) {
        const TomlValue& like = *link->like;
        link = findRuleSet(sets, like.text());
        if (link == nullptr) throw like.error(noSuchRuleSet(sets, like.text()));
        line.emplace_back(link->id);
        if (std::ranges::count(line, link->id) > 1)
            throw like.error("goes round in a circle: " + someOf(line));
        tables.insert(tables.begin(), link->tables.begin(), link->tables.end());
    }
    return tables;
}

} // namespace twinwake::packs
