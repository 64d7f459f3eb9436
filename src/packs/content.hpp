#pragma once

#include "rule_sets.hpp"
#include "twinwake/game/content.hpp"

namespace twinwake::packs {

/// Some packs under a rule set and rules files, without a recipe or a chart. Whatever is wrong goes
/// to `log`, and then the result is fit only to be checked further.
[[nodiscard]] std::unique_ptr<game::Content> assembled(const PackList& packs,
                                                       const std::vector<Passage>& ruleSet,
                                                       const std::vector<TomlValue>& rulesFiles,
                                                       FaultLog& log);

/// Throws MissingContent or FaultyContent. `lastOrigin` names the recipe's last rules file.
[[nodiscard]] game::SharedContent contentOf(const PackList& packs, const game::Recipe& recipe,
                                            const std::filesystem::path& lastOrigin);

} // namespace twinwake::packs
