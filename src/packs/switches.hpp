#pragma once

#include <filesystem>
#include <set>
#include <string>

namespace twinwake::packs {

/// The ids of the installed packs that are switched off. Both throw FileError.
[[nodiscard]] std::set<std::string> readSwitchedOff(const std::filesystem::path& installed);
void writeSwitchedOff(const std::filesystem::path& installed, const std::set<std::string>& ids);

} // namespace twinwake::packs
