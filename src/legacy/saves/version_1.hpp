#pragma once

#include "saves/old_commander.hpp"

#include <filesystem>

// Release 0.1's saves. These throw FileError; `origin` is for messages.

namespace twinwake::legacy {

/// Nothing for JSON in any other format.
[[nodiscard]] std::optional<OldCommander> fromVersion1(std::string_view text,
                                                       const std::filesystem::path& origin);
[[nodiscard]] std::string toVersion1(const OldCommander& commander,
                                     const std::filesystem::path& origin);

} // namespace twinwake::legacy
