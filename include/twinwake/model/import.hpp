#pragma once

#include "twinwake/model/facing.hpp"
#include "twinwake/model/obj.hpp"

#include <algorithm>

namespace twinwake::model {

/// The most ships, accepted or rejected, that one file may hold.
inline constexpr std::size_t maxShipsInFile = 256;

struct ImportedShip {
    std::string name; ///< Lower-case letters, digits and underscores, so it is safe in a path.
    Shape shape;      ///< Fully painted, and known to make a mesh.
    Counts counts;
    Warnings warnings;
};

struct Rejection {
    std::string name;
    std::string reason;
};

/// What a reader found. The first sound ship of each name wins.
template <class Ship>
struct Haul {
    std::vector<Ship> ships;
    std::vector<Rejection> rejected; ///< Names for which no sound ship turned up.

    [[nodiscard]] bool has(std::string_view name) const {
        return std::ranges::count(ships, name, &Ship::name) > 0;
    }
    void accept(Ship ship) {
        if (has(ship.name)) return;
        std::erase_if(rejected, [&](const Rejection& other) { return other.name == ship.name; });
        ships.push_back(std::move(ship));
    }
    void reject(Rejection rejection) {
        if (!has(rejection.name) &&
            std::ranges::count(rejected, rejection.name, &Rejection::name) == 0)
            rejected.push_back(std::move(rejection));
    }
};

struct ShipFile {
    std::string_view name; ///< Without its folder. The extension gives the format.
    std::string_view bytes;
    MaterialSource materials = [](const std::string&) { return std::string{}; };
    std::string_view newName; ///< If not empty, what to call the file's only ship.
    Facing facing;
};

/// The hull that an import replaces, from which it takes a size and any colours that it lacks.
struct Pattern {
    const flight::Hull& hull;
    const Mesh& mesh;
};

/// What an import needs to know of the rest of the game. Any of them may be left empty.
struct ImportAids {
    /// Reads a file that is not OBJ, and leaves names and colours as it finds them.
    std::function<Haul<ImportedShip>(const ShipFile&)> foreignShips;
    /// What to call a ship that its file, or the player, calls this.
    std::function<std::string(std::string_view written)> nameFor;
    std::function<std::optional<Pattern>(std::string_view name)> patternFor;
};

/// Throws ShapeError, with advice, for the name of a kind of model file that cannot be read.
void refuseOtherModels(std::string_view fileName);

/// Reads, names, turns, sizes and paints the ships of a file. Throws ShapeError if it yields none.
[[nodiscard]] Haul<ImportedShip> importShips(const ShipFile& file, const ImportAids& aids = {});

} // namespace twinwake::model
