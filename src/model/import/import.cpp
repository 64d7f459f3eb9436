#include "twinwake/model/import.hpp"

#include "colour_text.hpp"
#include "fitting.hpp"
#include "listing.hpp"
#include "outline.hpp"
#include "releases.hpp"
#include "solid.hpp"
#include "text.hpp"
#include "twinwake/math/random.hpp"

#include <fmt/core.h>

#include <set>

namespace twinwake::model {
namespace {

using flight::ShipType;

constexpr std::size_t longestName = 40;

/// Windows takes these for devices, whatever follows the dot.
bool isDeviceName(std::string_view name) {
    if (name.size() == 4 && name[3] >= '0' && name[3] <= '9')
        return name.starts_with("com") || name.starts_with("lpt");
    return name == "con" || name == "prn" || name == "aux" || name == "nul";
}

/// A name that is safe as a file's. One that had to be cut down ends in a few digits drawn from
/// the whole, so that two such ships do not overwrite one another.
std::string safeName(std::string_view written) {
    for (const ShipType type : every<ShipType>)
        if (sameName(written, titleOf(type))) return std::string{nameOf(type)};

    std::string name;
    std::uint64_t digest = 0;
    for (const char c : lowerCase(written)) {
        digest = scrambled(digest + static_cast<unsigned char>(c));
        if (name.size() == longestName) continue;
        if ((c >= 'a' && c <= 'z') || (c >= '0' && c <= '9')) name += c;
        if (c == '_' || c == ' ' || c == '-') name += '_';
    }
    if (!name.empty() && name.size() == written.size() && !isDeviceName(name)) return name;
    return fmt::format("{}_{:06x}", name.empty() ? "ship" : name, digest & 0xFFFFFF);
}

ImportedShip importedFrom(const TextShip& ship) {
    return {ship.name, shapeOf(ship), ship.counts};
}

ImportedShip importedFrom(const Blueprint& blueprint) {
    return {blueprint.name, shapeOf(blueprint), blueprint.counts()};
}

template <class Ship>
Haul<ImportedShip> importedFrom(const Haul<Ship>& found) {
    Haul<ImportedShip> haul{.rejected = found.rejected};
    for (const Ship& ship : found.ships)
        haul.ships.push_back(importedFrom(ship));
    return haul;
}

ImportedShip shipInObj(const ShipFile& file, const std::string& name) {
    ImportedShip ship{name, readObj(file.bytes, file.materials)};
    turnRightSideOut(ship.shape);
    if (const auto type = named<ShipType>(safeName(name)))
        ship.resized = resizeLike(ship.shape, *type);

    std::set<VertexPair> edges;
    for (const auto& [from, to] : ship.shape.lines)
        edges.insert(lowerFirst(from, to));
    for (const Facet& facet : ship.shape.facets)
        for (const VertexPair& side : sidesOf(facet.ring))
            edges.insert(side);
    ship.counts = {ship.shape.vertices.size(), edges.size(), ship.shape.facets.size()};
    return ship;
}

Haul<ImportedShip> shipsByFormat(const ShipFile& file) {
    const std::size_t dot = std::min(file.name.rfind('.'), file.name.size());
    const std::string extension = lowerCase(file.name.substr(dot));
    const std::string stem =
        lowerCase(file.newName.empty() ? file.name.substr(0, dot) : file.newName);
    const bool text = extension == ".txt" || extension == ".asm" || extension == ".obj";
    if (text && (file.bytes.starts_with("\xFF\xFE") || file.bytes.starts_with("\xFE\xFF")))
        throw ShapeError{"is UTF-16: save it as UTF-8"};
    if (extension == ".txt") return importedFrom(readColourText(file.bytes));
    if (extension == ".asm") return importedFrom(blueprintsInListing(file.bytes));
    if (extension == ".ssd") return importedFrom(blueprintsOnDisc(filesOnDisc(file.bytes, 1)));
    if (extension == ".dsd") return importedFrom(blueprintsOnDisc(filesOnDisc(file.bytes, 2)));
    if (extension == ".obj") return {.ships{shipInObj(file, stem)}};
    return importedFrom(blueprintsInFile(file.bytes, stem));
}

} // namespace

Haul<ImportedShip> importShips(const ShipFile& file) {
    Haul<ImportedShip> found = shipsByFormat(file);
    if (!file.newName.empty() && found.ships.size() > 1)
        throw ShapeError{fmt::format("holds {} ships, and only one can be called {}",
                                     found.ships.size(), file.newName)};

    Haul<ImportedShip> haul{.rejected = std::move(found.rejected)};
    for (ImportedShip& ship : found.ships) {
        ship.name = safeName(file.newName.empty() ? ship.name : file.newName);
        try {
            // Building first checks the limits, and catches now what could not be drawn later.
            static_cast<void>(buildMesh(ship.shape));
            paintLike(ship.shape, named<ShipType>(ship.name).value_or(ShipType::CobraMk3));
            haul.accept(std::move(ship));
        } catch (const ShapeError& error) {
            haul.reject({ship.name, error.what()});
        }
    }
    if (!haul.ships.empty()) return haul;
    if (haul.rejected.empty()) throw ShapeError{"holds no ships"};
    throw ShapeError{fmt::format("holds no sound ships: {:.40}: {}", haul.rejected[0].name,
                                 haul.rejected[0].reason)};
}

} // namespace twinwake::model
