#pragma once

#include "twinwake/storage/library.hpp"
#include "twinwake/storage/saved_career.hpp"

// Commanders as single files outside the saves folder: ours (.json), and whatever formats the
// library's converters know. All of these throw FileError.

namespace twinwake::storage {

inline constexpr std::size_t largestCommanderFile = 4 * megabyte;

/// For looking at a file, even one whose checksum is wrong.
[[nodiscard]] CommanderFile inspectCommanderFile(const Library& library,
                                                 const std::filesystem::path& file);

/// For playing: this refuses a wrong checksum too.
[[nodiscard]] SavedCareer readCommanderFile(const Library& library,
                                            const std::filesystem::path& file);

/// Gives a sentence for each thing that the format cannot hold.
std::vector<std::string> writeCommanderFile(const Library& library,
                                            const std::filesystem::path& file,
                                            const SavedCareer& career);

} // namespace twinwake::storage
