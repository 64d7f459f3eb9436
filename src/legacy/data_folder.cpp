#include "data_folder.hpp"

#include "twinwake/files/files.hpp"
#include "twinwake/storage/folders.hpp"

#include <fmt/format.h>

#include <random>

namespace twinwake::legacy {
namespace {

namespace fs = std::filesystem;

/// Links are followed, so that nothing written to the copy can reach the old files. Whatever is
/// neither a file nor a folder, such as a broken link, holds nothing to carry over.
void copyFolder(const fs::path& from, const fs::path& to) {
    fs::create_directory(to);
    for (const fs::directory_entry& entry : fs::directory_iterator{from}) {
        const fs::path copy = to / entry.path().filename();
        std::error_code broken;
        if (entry.is_directory(broken)) {
            copyFolder(entry, copy);
        } else if (entry.is_regular_file(broken)) {
            fs::copy_file(entry, copy);
            fs::permissions(copy, fs::perms::owner_write, fs::perm_options::add);
            // The latest save and the oldest replay are known by their times.
            fs::last_write_time(copy, entry.last_write_time());
        }
    }
}

constexpr std::string_view draftFolderMark = ".twinwake-draft-";

/// What a kill left of an earlier try. A recent one may be another copy of the game's.
void clearOldDrafts(const fs::path& parent) {
    const auto longAgo = fs::file_time_type::clock::now() - std::chrono::minutes{5};
    for (const fs::directory_entry& entry : fs::directory_iterator{parent}) {
        std::error_code gone;
        if (storage::utf8Of(entry.path().filename()).starts_with(draftFolderMark) &&
            entry.last_write_time(gone) < longAgo)
            fs::remove_all(entry, gone);
    }
}

} // namespace

void carryOverTo(const fs::path& folder) {
    const fs::path old = folder.parent_path() / "elite";
    std::error_code ignored;
    if (fs::exists(fs::symlink_status(folder, ignored)) || !fs::is_directory(old, ignored)) return;

    const fs::path draft =
        folder.parent_path() / fmt::format("{}{:08x}", draftFolderMark, std::random_device{}());
    try {
        clearOldDrafts(folder.parent_path());
        copyFolder(old, draft);
        fs::rename(draft, folder);
    } catch (const fs::filesystem_error& failure) {
        fs::remove_all(draft, ignored);
        if (fs::is_directory(folder, ignored)) return; // Another copy of the game got there first.
        throw FileError{failure.path1(),
                        fmt::format("cannot be carried over to {}: {}. Mend that, or make that "
                                    "folder yourself to start afresh",
                                    folder.string(), failure.code().message())};
    }
}

} // namespace twinwake::legacy
