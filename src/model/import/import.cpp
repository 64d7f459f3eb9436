#include "twinwake/model/import.hpp"

#include "fitting.hpp"
#include "outline.hpp"
#include "painting.hpp"
#include "twinwake/base/text.hpp"
#include "twinwake/math/random.hpp"

#include <fmt/format.h>

#include <set>

namespace twinwake::model {
namespace {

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

std::string nameFor(std::string_view written, const ImportAids& aids) {
    return aids.nameFor ? safeName(aids.nameFor(written)) : safeName(written);
}

std::optional<Pattern> patternFor(std::string_view name, const ImportAids& aids) {
    return aids.patternFor ? aids.patternFor(name) : std::nullopt;
}

ImportedShip shipInObj(const ShipFile& file, const std::string& name, const ImportAids& aids) {
    ImportedShip ship{name, readObj(file.bytes, file.materials)};
    turnRightSideOut(ship.shape);
    if (const auto pattern = patternFor(nameFor(name, aids), aids)) {
        const std::optional<Fit> fit = fitFor(ship.shape, pattern->hull);
        ship.shape = fitted(std::move(ship.shape), fit);
        ship.resized = fit.has_value();
    }

    std::set<VertexPair> edges;
    for (const auto& [from, to] : ship.shape.lines)
        edges.insert(lowerFirst(from, to));
    for (const Facet& facet : ship.shape.facets)
        for (const VertexPair& side : sidesOf(facet.ring))
            edges.insert(side);
    ship.counts = {ship.shape.vertices.size(), edges.size(), ship.shape.facets.size()};
    return ship;
}

Haul<ImportedShip> shipsByFormat(const ShipFile& file, const ImportAids& aids) {
    const std::size_t dot = std::min(file.name.rfind('.'), file.name.size());
    if (lowerCase(file.name.substr(dot)) != ".obj") {
        if (!aids.foreignShips) throw ShapeError{"is not an OBJ file"};
        return aids.foreignShips(file);
    }
    const std::string_view name = file.newName.empty() ? file.name.substr(0, dot) : file.newName;
    return {.ships{shipInObj(file, lowerCase(name), aids)}};
}

} // namespace

Haul<ImportedShip> importShips(const ShipFile& file, const ImportAids& aids) {
    Haul<ImportedShip> found = shipsByFormat(file, aids);
    if (!file.newName.empty() && found.ships.size() > 1)
        throw ShapeError{fmt::format("holds {} ships, and only one can be called {}",
                                     found.ships.size(), file.newName)};

    Haul<ImportedShip> haul{.rejected = std::move(found.rejected)};
    for (ImportedShip& ship : found.ships) {
        ship.name = nameFor(file.newName.empty() ? ship.name : file.newName, aids);
        try {
            // Building first checks the limits, and catches now what could not be drawn later.
            static_cast<void>(buildMesh(ship.shape));
            paintLike(ship.shape, patternFor(ship.name, aids));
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
