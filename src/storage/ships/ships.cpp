#include "twinwake/storage/ships.hpp"

#include "twinwake/base/text.hpp"
#include "twinwake/files/folder.hpp"
#include "twinwake/storage/converters.hpp"
#include "twinwake/storage/library.hpp"

#include <fmt/format.h>

#include <charconv>

namespace twinwake::storage {
namespace {

namespace fs = std::filesystem;

// An editor drops both comments when it saves, and a file without them is read as plain OBJ.
constexpr std::string_view openingComment = "# twinwake ship format ";
constexpr std::string_view closingComment = "# end of ship";
constexpr int shipFormat = 1;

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

/// A file from a system that ignores letter case may be named in any.
std::optional<fs::path> fileInAnyCase(const fs::path& file) {
    if (isPlainFile(file)) return file;
    const std::string wanted = lowerCase(file.filename().string());
    std::error_code error;
    for (fs::directory_iterator entry{file.has_parent_path() ? file.parent_path() : ".", error},
         end;
         !error && entry != end; entry.increment(error))
        if (lowerCase(entry->path().filename().string()) == wanted && isPlainFile(entry->path()))
            return entry->path();
    return std::nullopt;
}

/// Materials are looked for only beside the shape.
model::MaterialSource materialsBeside(const fs::path& file, model::Warnings& warnings) {
    return [file, &warnings](const std::string& name) {
        const std::string leaf = name.substr(name.find_last_of("/\\") + 1);
        const auto found = fileInAnyCase(file.parent_path() / leaf);
        if (!found) return model::ourMaterials(leaf);
        if (const std::string real = found->filename().string(); real != leaf)
            warnings.push_back(
                {0, fmt::format(R"(the material file "{}" is taken to be "{}")", leaf, real)});
        return readFile(*found, shipFileLimit);
    };
}

void addFilesOf(const model::Shape& shape, const fs::path& file, std::vector<FileChange>& changes) {
    const fs::path materials = sibling(file, ".mtl");
    const model::ObjText text = model::writeObj(shape, materials.string());
    changes.push_back(
        {file, fmt::format("{}{}\n{}{}\n", openingComment, shipFormat, text.obj, closingComment)});
    changes.push_back({materials, text.mtl});
}

void storeShips(const DataFolder& data, const std::vector<model::ImportedShip>& ships) {
    std::vector<FileChange> changes;
    for (const model::ImportedShip& ship : ships) {
        addFilesOf(ship.shape, ship.name + ".obj", changes);
        changes.push_back({ship.name + ".off", std::nullopt});
    }
    if (!changes.empty()) LockedFolder{data.ships()}.write(changes);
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

/// Hands a stored shape to `use`. Throws FileError for what either finds wrong with it.
void useShape(const Library& library, const fs::path& file,
              const std::function<void(const model::Shape&)>& use) {
    try {
        const std::string text = library.converters().currentShip(readFile(file, shipFileLimit));
        checkComments(text);
        model::Warnings unheard;
        use(model::readObj(text, materialsBeside(file, unheard)).shape);
    } catch (const model::ShapeError& error) {
        throw FileError{file, error.what()};
    }
}

/// As `useShape`, but only says what is wrong, if anything.
std::string withShape(const Library& library, const fs::path& file,
                      const std::function<void(const model::Shape&)>& use) {
    try {
        useShape(library, file, use);
        return {};
    } catch (const FileError& error) {
        return error.what();
    }
}

/// The stored ships, with their files still unread.
std::vector<StoredShip> shipFilesIn(const DataFolder& data) {
    std::vector<StoredShip> ships;
    for (const fs::path& file : entriesOf(data.ships())) {
        if (!sameName(file.extension().string(), ".obj") || !isPlainFile(file)) continue;
        const std::string name = file.stem().string();
        ships.push_back({name, file, !isPlainFile(sibling(file, ".off"))});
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

model::ImportAids aidsFor(const Library& library, const game::Content& content,
                          const model::Library& ours) {
    const Converters& converters = library.converters();
    const auto patternFor = [&](std::string_view name) -> std::optional<model::Pattern> {
        const auto hulls = hullsDrawnAs(library, content, name);
        if (hulls.empty()) return std::nullopt;
        return model::Pattern{content.flight.hulls[hulls.front()], ours[hulls.front()]};
    };
    return {[&](const model::ShipFile& file) { return converters.foreignShips(file); },
            [&](std::string_view written) { return converters.shipName(written); }, patternFor};
}

} // namespace

std::vector<std::string> shipFileExtensions(const Library& library) {
    std::vector<std::string> extensions = library.converters().shipExtensions();
    extensions.insert(extensions.begin(), ".obj");
    return extensions;
}

std::vector<Ref<flight::Hull>> hullsDrawnAs(const Library& library, const game::Content& content,
                                            std::string_view name) {
    std::vector<std::string> ids = library.converters().hullsReplacedBy(name);
    ids.insert(ids.begin(), lowerCase(name));
    std::vector<Ref<flight::Hull>> hulls;
    for (const std::string& id : ids)
        if (const auto hull = content.flight.hulls.find(id);
            hull && std::ranges::count(hulls, *hull) == 0)
            hulls.push_back(*hull);
    return hulls;
}

ShipImport importShips(const Library& library, const game::Content& content,
                       std::span<const fs::path> files, std::string_view newName,
                       const model::Facing& facing) {
    const model::Library ours = packedShips(library, content);
    const model::ImportAids aids = aidsFor(library, content, ours);
    ShipImport all;
    for (const fs::path& file : files) {
        try {
            const std::string fileName = file.filename().string();
            model::refuseOtherModels(fileName); // Better advice than that it is too large.
            const std::string bytes = readFile(file, shipFileLimit);
            model::Warnings ofFiles;
            ShipImport haul = model::importShips(
                {fileName, bytes, materialsBeside(file, ofFiles), newName, facing}, aids);
            for (model::ImportedShip& ship : haul.ships) {
                ship.warnings.insert(ship.warnings.begin(), ofFiles.begin(), ofFiles.end());
                all.accept(std::move(ship));
            }
            for (const auto& [name, reason] : haul.rejected)
                all.reject({name, FileError{file, reason}.what()});
        } catch (const model::ShapeError& error) {
            throw FileError{file, error.what()};
        }
    }
    storeShips(library.data(), all.ships);
    std::ranges::sort(all.rejected, {}, &model::Rejection::name);
    return all;
}

std::vector<StoredShip> storedShips(const Library& library) {
    std::vector<StoredShip> ships = shipFilesIn(library.data());
    for (StoredShip& ship : ships)
        ship.problem = withShape(library, ship.file, [&](const model::Shape& shape) {
            ship.mesh = model::buildMesh(shape);
        });
    return ships;
}

void turnShip(const Library& library, std::string_view name, const model::Facing& facing) {
    const fs::path file = storedFileOf(library.data(), name);
    const LockedFolder folder{library.data().ships()};
    std::vector<FileChange> changes;
    useShape(library, file, [&](const model::Shape& shape) {
        addFilesOf(model::turned(shape, facing), file.filename(), changes);
    });
    folder.write(changes);
}

void switchShip(const DataFolder& data, std::string_view name, bool on) {
    const fs::path marker = sibling(storedFileOf(data, name), ".off");
    if (on)
        removeFile(marker);
    else
        writeFile(marker, "");
}

void removeShip(const DataFolder& data, std::string_view name) {
    const fs::path file = storedFileOf(data, name).filename();
    LockedFolder{data.ships()}.write({{file}, {sibling(file, ".mtl")}, {sibling(file, ".off")}});
}

model::Library packedShips(const Library& library, const game::Content& content) {
    return {content.flight.hulls, library.catalogue().reader(), content.surface.scenery};
}

LoadedShips loadShips(const Library& library, const game::Content& content) {
    const Rows<flight::Hull>& hulls = content.flight.hulls;
    LoadedShips loaded{packedShips(library, content)};
    std::vector<StoredShip> ships;
    try {
        ships = shipFilesIn(library.data());
    } catch (const FileError& unreadable) {
        loaded.problems.emplace_back(unreadable.what());
    }
    // A hull with a stored ship of its own id takes no other, even while that one is off.
    const auto isKeptFrom = [&](const StoredShip& ship, Ref<flight::Hull> hull) {
        const auto isOwn = [&](const StoredShip& one) {
            return sameName(one.name, hulls[hull].id);
        };
        return !isOwn(ship) && std::ranges::any_of(ships, isOwn);
    };
    for (const StoredShip& ship : ships) {
        std::vector<Ref<flight::Hull>> replaced = hullsDrawnAs(library, content, ship.name);
        std::erase_if(replaced, [&](Ref<flight::Hull> hull) { return isKeptFrom(ship, hull); });
        if (!ship.on || replaced.empty()) continue;
        std::string problem = withShape(library, ship.file, [&](const model::Shape& shape) {
            for (const Ref<flight::Hull> hull : replaced)
                loaded.library.replace(hull, model::meshFor(shape, hulls[hull]), ship.name);
        });
        if (!problem.empty()) loaded.problems.push_back(std::move(problem));
    }
    return loaded;
}

} // namespace twinwake::storage
