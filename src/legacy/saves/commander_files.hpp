#pragma once

#include "twinwake/storage/library.hpp"
#include "twinwake/storage/saved_career.hpp"

// Which format a commander's file is in, by its name and its bytes. These throw FileError.

namespace twinwake::legacy {

/// Nothing for a save in today's format.
[[nodiscard]] std::optional<storage::CommanderFile>
commanderFileIn(std::string_view bytes, const std::filesystem::path& origin,
                const storage::Library& library);

/// None unless the career is on release 0.1's chart, which is also theirs.
[[nodiscard]] std::vector<storage::CommanderFormat>
classicFormatsFor(const storage::SavedCareer& career);

/// A version 1 save for .json, a New Kind file for .nkc, and a BBC Micro file for any other name.
[[nodiscard]] std::string inOldFormat(const storage::SavedCareer& career,
                                      const std::filesystem::path& file,
                                      std::vector<std::string>& losses);

[[nodiscard]] bool isJsonFile(const std::filesystem::path& file);

} // namespace twinwake::legacy
