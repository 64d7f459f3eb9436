#pragma once

#include "twinwake/game/rules.hpp"
#include "twinwake/storage/data_folder.hpp"

namespace twinwake::storage {

enum class RuleSet : std::uint8_t { Modern, Classic };
constexpr auto namesOf(RuleSet) {
    return names("modern", "classic");
}

/// As shipped, without the player's overrides.
[[nodiscard]] const game::Rules& builtInRules(RuleSet set);

// These throw FileError. Every figure is range-checked, so that none can overflow the core.

/// With the overrides in the data folder's rules/<name>.toml, if there is one.
[[nodiscard]] game::Rules loadRules(RuleSet set, const DataFolder& data);

/// "classic", "modern", or the path of a rules file.
[[nodiscard]] game::Rules loadRules(const std::string& nameOrPath, const DataFolder& data);

/// A rules file changes the figures it names in its `base` set. `origin` is for messages.
[[nodiscard]] game::Rules parseRules(std::string_view text, const std::filesystem::path& origin);

/// Every figure, as a rules file that parses back to the same bits.
[[nodiscard]] std::string formatRules(const game::Rules& rules);

} // namespace twinwake::storage
