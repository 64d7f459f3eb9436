#pragma once

#include "twinwake/storage/library.hpp"
#include "twinwake/storage/saved_career.hpp"

#include <vector>

namespace twinwake::storage {

/// In bytes of UTF-8. Any other text that is not blank will do as a name.
inline constexpr std::size_t longestCommanderName = 10'000;

/// One commander's place in the saves folder.
struct Save {
    std::filesystem::path file;
    std::string name; ///< The file's, if no name can be read from either copy.
    std::optional<SavedCareer> latest;
    std::string problem; ///< Why there is no `latest`.
    /// The problem is only that a pack or a row is missing. Such a save is never written over.
    bool lacksContent{};
    std::optional<SavedCareer> previous; ///< The save before it.
    std::filesystem::file_time_type written;
};

/// Newest first. A file that cannot be loaded is listed with its reason. This, and all that
/// look in the saves folder, throw FileError if the folder cannot be read.
[[nodiscard]] std::vector<Save> listSaves(const Library& library);

/// The commander of exactly that name, or else the only one that differs from it in letter case.
[[nodiscard]] std::optional<Save> findSave(const Library& library, std::string_view name);

/// One that has a `latest`. Throws FileError if there is none or it cannot be loaded.
[[nodiscard]] Save playableSave(const Library& library, std::string_view name);
/// That `latest`.
[[nodiscard]] SavedCareer loadCommander(const Library& library, std::string_view name);
/// As it now is, since another program may have saved there after it was listed.
[[nodiscard]] Save reread(const Library& library, const Save& save);

/// For playing on: the same career on the same chart, with any packs that have since been switched
/// on added to its own, and all of them as they now are on disk. Throws FileError.
[[nodiscard]] SavedCareer withCurrentPacks(const Library& library, const SavedCareer& career);

/// Whether they would be saved as the same file.
[[nodiscard]] bool sameCareer(const SavedCareer& a, const SavedCareer& b);

/// For when the user has asked to replace whoever has this name; a career in play saves through a
/// SaveSlot. The save that it replaces becomes the previous one. A damaged file is set aside, and
/// one that lacks content is refused. Throws FileError, and loses nothing if it does.
void saveCommander(const Library& library, const SavedCareer& career);

/// Moves a save, and the one before it, into the folder `deleted` beside them, where nothing is
/// ever overwritten. Throws FileError.
void deleteSave(const Save& save);

/// `wanted` if no save has that name in any letter case; otherwise "Max 2", "Max 3" and so on.
[[nodiscard]] std::string unusedName(const Library& library, const std::string& wanted);

} // namespace twinwake::storage
