#include "twinwake/storage/ships.hpp"

#include "twinwake/assets/assets.hpp"

#include <fmt/core.h>

#include <charconv>

namespace twinwake::storage {
namespace {

namespace fs = std::filesystem;
using flight::ShipType;

// An editor drops both comments when it saves, and a file without them is read as plain OBJ.
constexpr std::string_view openingComment = "# elite ship format ";
constexpr std::string_view closingComment = "# end of ship";
constexpr int shipFormat = 1;

constexpr std::array<std::pair<ShipType, ShipType>, 3> standIns{{
    {ShipType::CobraMk3, ShipType::PirateCobra},
    {ShipType::Python, ShipType::PiratePython},
    {ShipType::Asteroid, ShipType::RockHermit},
}};

fs::path sibling(fs::path file, std::string_view extension) {
    return file.replace_extension(extension);
}

bool isPlainFile(const fs::path& file) {
    std::error_code ignored;
    return fs::is_regular_file(file, ignored);
}

void removeFile(const fs::path& file) {
    std::error_code error;
    fs::remove(file, error);
    if (error) throw FileError{file, "cannot be removed: " + error.message()};
}

/// Materials are looked for only beside the shape. A copy of one of ours may leave ours behind.
model::MaterialSource materialsBeside(const fs::path& file) {
    return [file](const std::string& name) {
        const std::string leaf = name.substr(name.find_last_of("/\\") + 1);
        const fs::path materials = file.parent_path() / leaf;
        if (isPlainFile(materials)) return readFile(materials, shipFileLimit);
        return std::string{leaf == "ships.mtl" ? assets::text("ships/ships.mtl") : ""};
    };
}

void storeShip(const DataFolder& data, const model::ImportedShip& ship) {
    const fs::path file = data.ships() / (ship.name + ".obj");
    const model::ObjText text = model::writeObj(ship.shape, ship.name + ".mtl");
    writeFile(sibling(file, ".mtl"), text.mtl);
    writeFile(file,
              fmt::format("{}{}\n{}{}\n", openingComment, shipFormat, text.obj, closingComment));
    removeFile(sibling(file, ".off"));
}

void checkComments(std::string_view text) {
    const std::size_t opening = text.find(openingComment);
    if (opening == std::string_view::npos) return;
    const std::string_view rest = text.substr(opening + openingComment.size());
    int format = 0;
    std::from_chars(rest.data(), rest.data() + rest.size(), format);
    if (format > shipFormat)
        throw model::ShapeError{fmt::format("is in format {}, from a newer game", format)};
    if (rest.find(closingComment) == std::string_view::npos)
        throw model::ShapeError{"is cut short: import it again"};
}

void loadMesh(StoredShip& ship) {
    try {
        const std::string text = readFile(ship.file, shipFileLimit);
        checkComments(text);
        ship.mesh = model::buildMesh(model::readObj(text, materialsBeside(ship.file)));
    } catch (const model::ShapeError& error) {
        ship.problem = FileError{ship.file, error.what()}.what();
    } catch (const FileError& error) {
        ship.problem = error.what();
    }
}

/// The stored ships, with their files still unread.
std::vector<StoredShip> shipFilesIn(const DataFolder& data) {
    std::vector<StoredShip> ships;
    std::error_code noFolderYet;
    for (const fs::path& file : fs::directory_iterator{data.ships(), noFolderYet}) {
        if (!sameName(file.extension().string(), ".obj") || !isPlainFile(file)) continue;
        const std::string name = file.stem().string();
        ships.push_back({name, file, named<ShipType>(name), !isPlainFile(sibling(file, ".off"))});
    }
    std::ranges::sort(ships, {}, &StoredShip::name);
    return ships;
}

/// A name is only compared with the folder's files, and never becomes part of a path.
fs::path storedFileOf(const DataFolder& data, std::string_view name) {
    for (const StoredShip& ship : shipFilesIn(data))
        if (sameName(ship.name, name)) return ship.file;
    throw FileError{data.ships(), fmt::format("no imported ship is called \"{}\"", name)};
}

} // namespace

ShipImport importShips(const DataFolder& data, std::span<const fs::path> files,
                       std::string_view newName) {
    ShipImport all;
    for (const fs::path& file : files) {
        const std::string bytes = readFile(file, shipFileLimit);
        try {
            ShipImport haul = model::importShips(
                {file.filename().string(), bytes, materialsBeside(file), newName});
            for (model::ImportedShip& ship : haul.ships)
                all.accept(std::move(ship));
            for (const auto& [name, reason] : haul.rejected)
                all.reject({name, FileError{file, reason}.what()});
        } catch (const model::ShapeError& error) {
            throw FileError{file, error.what()};
        }
    }
    for (const model::ImportedShip& ship : all.ships)
        storeShip(data, ship);
    std::ranges::sort(all.rejected, {}, &model::Rejection::name);
    return all;
}

std::vector<StoredShip> storedShips(const DataFolder& data) {
    std::vector<StoredShip> ships = shipFilesIn(data);
    std::ranges::for_each(ships, loadMesh);
    return ships;
}

void switchShip(const DataFolder& data, std::string_view name, bool on) {
    const fs::path marker = sibling(storedFileOf(data, name), ".off");
    if (on)
        removeFile(marker);
    else
        writeFile(marker, "");
}

void removeShip(const DataFolder& data, std::string_view name) {
    const fs::path file = storedFileOf(data, name);
    for (const fs::path& part : {file, sibling(file, ".mtl"), sibling(file, ".off")})
        removeFile(part);
}

LoadedShips loadShips(const DataFolder& data) {
    LoadedShips loaded{model::Library::builtIn()};
    std::vector<StoredShip> ships = shipFilesIn(data);
    for (StoredShip& ship : ships) {
        if (!ship.on || !ship.replaces) continue;
        loadMesh(ship);
        if (!ship.mesh) {
            loaded.problems.push_back(ship.problem);
            continue;
        }
        loaded.library.replace(ship.name, *ship.mesh);
        for (const auto& [plain, variant] : standIns)
            if (ship.replaces == plain &&
                std::ranges::count(ships, std::optional{variant}, &StoredShip::replaces) == 0)
                loaded.library.replace(nameOf(variant), *ship.mesh);
    }
    return loaded;
}

} // namespace twinwake::storage
