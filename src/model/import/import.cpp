#include "twinwake/model/import.hpp"

#include "fitting.hpp"
#include "painting.hpp"
#include "twinwake/base/text.hpp"
#include "twinwake/math/random.hpp"

#include <fmt/format.h>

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

/// A shape that is only for the gallery keeps its size, unless that is too small to be drawn.
flight::Hull standFor(const Box& shape) {
    constexpr float leastShown = 16;
    flight::Hull stand;
    if (shape.longestSide() >= leastShown)
        stand.targetRadius = Length::of(static_cast<int>(shape.longestSide() / 2));
    return stand;
}

ImportedShip shipInObj(const ShipFile& file, const std::string& name, const ImportAids& aids) {
    auto [read, counts, warnings] = readObj(file.bytes, file.materials);
    const Box asWritten{read.vertices};
    Shape shape = turned(std::move(read), file.facing);
    const Box box{shape.vertices};
    const auto pattern = patternFor(nameFor(name, aids), aids);
    const std::optional<Fit> fit = fitFor(box, pattern ? pattern->hull : standFor(box));
    tellOfFit(asWritten, fit, warnings);
    tellOfBareFaces(shape, pattern ? "painted like the hull's own shape" : "left grey", warnings);
    return {name, fitted(std::move(shape), fit), counts, std::move(warnings)};
}

Haul<ImportedShip> shipsByFormat(const ShipFile& file, const ImportAids& aids) {
    refuseOtherModels(file.name);
    const std::size_t dot = std::min(file.name.rfind('.'), file.name.size());
    if (lowerCase(file.name.substr(dot)) != ".obj") {
        if (!aids.foreignShips) throw ShapeError{"is not an OBJ file"};
        Haul<ImportedShip> found = aids.foreignShips(file);
        for (ImportedShip& ship : found.ships)
            ship.shape = turned(std::move(ship.shape), file.facing);
        return found;
    }
    const std::string_view name = file.newName.empty() ? file.name.substr(0, dot) : file.newName;
    return {.ships{shipInObj(file, lowerCase(name), aids)}};
}

} // namespace

void refuseOtherModels(std::string_view fileName) {
    constexpr auto formats =
        names(".3dm", ".3ds", ".3mf", ".abc", ".blend", ".c4d", ".dae", ".dxf", ".fbx", ".glb",
              ".gltf", ".iges", ".igs", ".lwo", ".ma", ".max", ".mb", ".off", ".ply", ".skp",
              ".step", ".stl", ".stp", ".usd", ".usda", ".usdc", ".usdz", ".vox", ".wrl", ".x3d");
    const std::string extension =
        lowerCase(fileName.substr(std::min(fileName.rfind('.'), fileName.size())));
    if (extension == ".mtl")
        throw ShapeError{"holds only materials: import the .obj file that goes with it"};
    if (std::ranges::count(formats, extension) > 0)
        throw ShapeError{fmt::format("{} models cannot be read: open it in a modeller, such as "
                                     "Blender, and export it as Wavefront OBJ (.obj)",
                                     extension)};
}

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
