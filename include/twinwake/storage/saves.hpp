#pragma once

#include "twinwake/files/files.hpp"
#include "twinwake/game/commander.hpp"
#include "twinwake/storage/data_folder.hpp"

#include <vector>

namespace twinwake::storage {

/// In bytes of UTF-8. Any other text that is not blank will do as a name.
inline constexpr std::size_t longestCommanderName = 10'000;

/// One commander's place in the saves folder.
struct Save {
    std::filesystem::path file;
    std::string name; ///< The file's, if neither copy can be read.
    std::optional<game::Commander> latest;
    std::string problem;                     ///< Why there is no `latest`.
    std::optional<game::Commander> previous; ///< The save before it.
    std::filesystem::file_time_type written;
};

/// Newest first. A file that cannot be loaded is listed with its reason.
[[nodiscard]] std::vector<Save> listSaves(const DataFolder& data);

/// The commander of exactly that name, or else the only one that differs from it in letter case.
[[nodiscard]] std::optional<Save> findSave(const DataFolder& data, std::string_view name);

/// The latest save. Throws FileError if there is none or it is damaged.
[[nodiscard]] game::Commander loadCommander(const DataFolder& data, std::string_view name);

/// Saves under the commander's name, and keeps the save that it replaces as the previous one. A
/// damaged file is set aside, not overwritten. Throws FileError, and loses nothing if it does.
void saveCommander(const DataFolder& data, const game::Commander& commander);

/// Moves a save, and the one before it, into the folder `deleted` beside them, where nothing is
/// ever overwritten. Throws FileError.
void deleteSave(const Save& save);

/// `wanted` if no save has that name in any letter case; otherwise "Max 2", "Max 3" and so on.
[[nodiscard]] std::string unusedName(const DataFolder& data, const std::string& wanted);

} // namespace twinwake::storage
