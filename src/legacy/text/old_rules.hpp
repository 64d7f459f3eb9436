#pragma once

#include "old_ids.hpp"

#include <filesystem>

namespace twinwake::legacy {

/// A version 1 rules file as one of today's. A file that states no version is taken for version 1
/// if it is sound as that, or names ships or lasers; any other gives nothing. Throws FileError,
/// which names the line and the key as the old file has them.
[[nodiscard]] std::optional<std::string>
upgradedRules(std::string_view text, const std::filesystem::path& origin, Ids ids);

} // namespace twinwake::legacy
