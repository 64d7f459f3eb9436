#pragma once

#include "old_ids.hpp"

#include <filesystem>

// Each gives release 0.1's file in today's words. TOML keeps its lines, and its mistakes, so that
// today's reader can name them. Any other file comes back as it was.

namespace twinwake::legacy {

[[nodiscard]] std::string upgradedSettings(std::string_view text);

// These two throw FileError.

[[nodiscard]] std::string upgradedScenario(std::string_view text,
                                           const std::filesystem::path& origin, Ids ids);
[[nodiscard]] std::string upgradedDuelSetUp(std::string_view text,
                                            const std::filesystem::path& origin);

} // namespace twinwake::legacy
