#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace twinwake::storage {

struct FolderEntry {
    std::filesystem::path path;
    std::string name; ///< UTF-8.
    bool isFolder{};
};

inline constexpr std::size_t mostFolderEntries = 10'000;

/// Folders and then files, each by name in any letter case, without the hidden ones. A drive's
/// root also lists the other drives. Throws FileError if it cannot be read or holds too much.
[[nodiscard]] std::vector<FolderEntry> listFolder(const std::filesystem::path& folder);

/// The player's own folder, or the working folder if they have none.
[[nodiscard]] std::filesystem::path homeFolder();

/// A path as people type it: perhaps in quotes, from `~`, or from the folder `here`.
[[nodiscard]] std::filesystem::path pathTyped(std::string_view text,
                                              const std::filesystem::path& here);

[[nodiscard]] std::string utf8Of(const std::filesystem::path& path);

} // namespace twinwake::storage
