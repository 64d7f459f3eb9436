#pragma once

#include "twinwake/files/files.hpp"
#include "twinwake/game/content.hpp"
#include "twinwake/model/import.hpp"
#include "twinwake/model/library.hpp"
#include "twinwake/storage/data_folder.hpp"

namespace twinwake::storage {

class Library;

inline constexpr std::size_t shipFileLimit = 8 * megabyte;

/// For a file chooser: ".obj", and those that the converters read.
[[nodiscard]] std::vector<std::string> shipFileExtensions(const Library& library);

using ShipImport = model::Haul<model::ImportedShip>;

/// Reads the files and keeps their ships in the data folder, switched on, in place of earlier ones
/// of the same names. With `newName`, each file must hold one ship, which takes that name.
///
/// Throws FileError, having stored nothing, if a file is unreadable, too large or has no ships.
[[nodiscard]] ShipImport importShips(const Library& library, const game::Content& content,
                                     std::span<const std::filesystem::path> files,
                                     std::string_view newName = {},
                                     const model::Facing& facing = {});

/// The hulls that a shape of this name is drawn for. With none, it is only for the gallery.
[[nodiscard]] std::vector<Ref<flight::Hull>>
hullsDrawnAs(const Library& library, const game::Content& content, std::string_view name);

struct StoredShip {
    std::string name;
    std::filesystem::path file;
    bool on{};
    std::optional<model::Mesh> mesh; ///< None if the file is damaged.
    std::string problem;             ///< Names the file and the damage.
};

/// Every shape in the data folder, by name. Damage is reported in `problem`, not thrown.
[[nodiscard]] std::vector<StoredShip> storedShips(const Library& library);

/// Turns a stored shape that faces so until it faces ahead. Throws FileError.
void turnShip(const Library& library, std::string_view name, const model::Facing& facing);

/// These two throw FileError if no stored ship has that name.
void switchShip(const DataFolder& data, std::string_view name, bool on);
void removeShip(const DataFolder& data, std::string_view name);

/// The packs' own shapes, without any import.
[[nodiscard]] model::Library packedShips(const Library& library, const game::Content& content);

struct LoadedShips {
    model::Library library;
    std::vector<std::string> problems; ///< One for each damaged shape. Another is drawn instead.
};

/// The packs' shapes, with the stored ships that are switched on in their place.
[[nodiscard]] LoadedShips loadShips(const Library& library, const game::Content& content);

} // namespace twinwake::storage
