#pragma once

#include "twinwake/storage/commander_file.hpp"

namespace twinwake::storage {

// `origin` is for messages. These two refuse by throwing FileError.

/// In the current format, or any that the library's converters know.
[[nodiscard]] CommanderFile parseCommander(const Library& library, std::string_view bytes,
                                           const std::filesystem::path& origin);
/// Refuses a career that would not load again.
[[nodiscard]] std::string formatCommander(const SavedCareer& career,
                                          const std::filesystem::path& origin);

/// The name in a save of the current format, even if its content is missing.
[[nodiscard]] std::string nameInSave(std::string_view bytes, const std::filesystem::path& origin);

} // namespace twinwake::storage
