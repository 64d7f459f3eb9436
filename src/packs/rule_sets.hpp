#pragma once

#include "value_reader.hpp"

namespace twinwake::packs {

using PackList = std::vector<const Pack*>;

/// Every `[rules.id]` table of some packs that has the same id.
struct RuleSet {
    std::string id;
    std::string title;
    std::optional<TomlValue> like;
    std::vector<Passage> tables;
};

inline constexpr auto ruleSetKeys = names("title", "like");

[[nodiscard]] std::vector<RuleSet> ruleSetsOf(const PackList& packs, FaultLog& log);

[[nodiscard]] const RuleSet* findRuleSet(const std::vector<RuleSet>& sets, std::string_view id);
/// Says that there is no such set, and which there are.
[[nodiscard]] std::string noSuchRuleSet(const std::vector<RuleSet>& sets, std::string_view id);

/// The tables of those that `set` is like, and then its own. Throws FileError.
[[nodiscard]] std::vector<Passage> changesOf(const RuleSet& set, const std::vector<RuleSet>& sets);

} // namespace twinwake::packs
