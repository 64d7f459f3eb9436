#pragma once

#include "twinwake/files/files.hpp"
#include "twinwake/model/import.hpp"
#include "twinwake/model/library.hpp"
#include "twinwake/storage/data_folder.hpp"

namespace twinwake::storage {

inline constexpr std::size_t shipFileLimit = 8 * megabyte;

/// For a file chooser. A file with any other extension is read as raw blueprints.
inline constexpr auto shipFileExtensions = names(".obj", ".txt", ".ssd", ".dsd", ".asm", ".bin");

using ShipImport = model::Haul<model::ImportedShip>;

/// Reads the files and keeps their ships in the data folder, switched on, in place of earlier ones
/// of the same names. With `newName`, each file must hold one ship, which takes that name.
///
/// Throws FileError, having stored nothing, if a file is unreadable, too large or has no ships.
[[nodiscard]] ShipImport importShips(const DataFolder& data,
                                     std::span<const std::filesystem::path> files,
                                     std::string_view newName = {});

struct StoredShip {
    std::string name;
    std::filesystem::path file;
    std::optional<flight::ShipType> replaces; ///< With none, it is only for the gallery.
    bool on{};
    std::optional<model::Mesh> mesh; ///< None if the file is damaged.
    std::string problem;             ///< Names the file and the damage.
};

/// Every shape in the data folder, by name. Damage is reported in `problem`, not thrown.
[[nodiscard]] std::vector<StoredShip> storedShips(const DataFolder& data);

/// These two throw FileError if no stored ship has that name.
void switchShip(const DataFolder& data, std::string_view name, bool on);
void removeShip(const DataFolder& data, std::string_view name);

struct LoadedShips {
    model::Library library;
    std::vector<std::string> problems; ///< One for each damaged shape. Ours is used instead.
};

/// Our designs, with the stored ships that are switched on in their place. An imported Cobra Mk
/// III, Python or asteroid also stands in for its pirate variant or the hermit, if that was not
/// imported.
[[nodiscard]] LoadedShips loadShips(const DataFolder& data);

} // namespace twinwake::storage
