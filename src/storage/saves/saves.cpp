#include "twinwake/storage/saves.hpp"

#include "saves/save_files.hpp"
#include "saves/save_format.hpp"
#include "twinwake/base/typed_name.hpp"
#include "twinwake/files/folder.hpp"
#include "twinwake/math/hash.hpp"

#include <fmt/format.h>

#include <set>

namespace twinwake::storage {
namespace {

namespace fs = std::filesystem;

std::optional<SavedCareer> careerIfWhole(const Library& library, const fs::path& file) {
    try {
        return readCommanderFile(library, file);
    } catch (const FileError&) {
        return std::nullopt;
    }
}

std::optional<std::string> nameIfLegible(const fs::path& file) {
    try {
        return nameInSave(readFile(file, largestCommanderFile), file);
    } catch (const FileError&) {
        return std::nullopt;
    }
}

void moveFile(const fs::path& file, const fs::path& to) {
    std::error_code error;
    fs::create_directories(to.parent_path(), error);
    if (!error) fs::rename(file, to, error);
    if (error) throw FileError{file, "cannot be set aside: " + error.message()};
}

/// "Max 2". The longest names give up their last letters to make room.
std::string numbered(std::string_view name, int number) {
    const std::string suffix = fmt::format(" {}", number);
    std::size_t kept = std::min(name.size(), longestCommanderName - suffix.size());
    while (kept > 0 && kept < name.size() && (name[kept] & 0xC0) == 0x80)
        --kept;
    return std::string{name.substr(0, kept)} + suffix;
}

} // namespace

/// The letters are for people. The hash is what tells names apart, so no name can leave the folder,
/// be too long, be reserved on Windows, or meet another on a disk that ignores letter case.
fs::path fileFor(const DataFolder& data, std::string_view name) {
    Hasher hasher;
    for (const char byte : name)
        hasher.add(static_cast<std::uint8_t>(byte));
    const std::string letters = bareLetters(name).substr(0, 24);
    return data.saves() /
           fmt::format("{}-{:016x}.json", letters.empty() ? "commander" : letters, hasher.value());
}

fs::path previousOf(fs::path file) {
    return file.replace_extension(".previous");
}

bool isOccupied(const fs::path& file) {
    return isThere(file) || isThere(previousOf(file));
}

Save saveAt(const Library& library, const fs::path& file) {
    Save save{.file = file, .name = file.filename().string()};
    save.previous = careerIfWhole(library, previousOf(file));
    if (save.previous) save.name = save.previous->commander.name;
    try {
        save.latest = readCommanderFile(library, file);
        save.name = save.latest->commander.name;
    } catch (const MissingContent& missing) {
        save.name = nameIfLegible(file).value_or(save.name);
        save.problem = missing.reason();
        save.lacksContent = true;
    } catch (const FileError& refusal) {
        save.problem = refusal.reason();
    }
    std::error_code ignored;
    save.written =
        fs::last_write_time(fs::exists(file, ignored) ? file : previousOf(file), ignored);
    return save;
}

void setAside(const fs::path& file) {
    fs::path aside;
    for (int number = 1; aside.empty() || isThere(aside); ++number)
        aside = fs::path{file}.replace_extension(fmt::format(".damaged-{}", number));
    moveFile(file, aside);
}

std::vector<Save> listSaves(const Library& library) {
    const std::vector<fs::path> entries = entriesOf(library.data().saves());
    std::vector<fs::path> files;
    std::set<fs::path> accountedFor;
    for (const fs::path& file : entries) {
        if (!sameName(file.extension().string(), ".json")) continue;
        files.push_back(file);
        accountedFor.insert(previousOf(file));
    }
    for (fs::path file : entries)
        if (file.extension() == ".previous" && !accountedFor.contains(file))
            files.push_back(file.replace_extension(".json"));
    std::vector<Save> saves;
    saves.reserve(files.size());
    for (const fs::path& file : files)
        saves.push_back(saveAt(library, file));
    std::ranges::stable_sort(saves, std::greater{}, &Save::written);
    return saves;
}

std::optional<Save> findSave(const Library& library, std::string_view name) {
    const std::vector<fs::path> entries = entriesOf(library.data().saves());
    if (const fs::path file = fileFor(library.data(), name); !entries.empty() && isOccupied(file))
        return saveAt(library, file);
    std::vector<Save> alike = listSaves(library);
    std::erase_if(alike, [name](const Save& save) { return !sameName(save.name, name); });
    const auto exact = std::ranges::find(alike, name, &Save::name);
    if (exact != alike.end()) return *exact;
    return alike.size() == 1 ? std::optional{alike.front()} : std::nullopt;
}

Save playableSave(const Library& library, std::string_view name) {
    const std::optional<Save> save = findSave(library, name);
    if (!save)
        throw FileError{
            library.data().saves(),
            fmt::format("no {} is called \"{}\"", library.edition().word("skipper"), name)};
    if (save->latest) return *save;
    if (!save->previous || save->lacksContent) throw FileError{save->file, save->problem};
    throw FileError{save->file, save->problem +
                                    " (the previous save is whole: the load screen "
                                    "or `twinwake-sim commander restore` brings it back)"};
}

SavedCareer loadCommander(const Library& library, std::string_view name) {
    return playableSave(library, name).latest.value();
}

Save reread(const Library& library, const Save& save) {
    return saveAt(library, save.file);
}

void deleteSave(const Save& save) {
    const LockedFolder againstOtherWriters{save.file.parent_path()};
    fs::path aside;
    for (int number = 1; aside.empty() || isOccupied(aside); ++number) {
        aside = save.file.parent_path() / "deleted" / save.file.stem();
        aside += fmt::format("-{}.json", number);
    }
    // The latest goes last, so that a kill leaves the commander as they were last played.
    if (isThere(previousOf(save.file))) moveFile(previousOf(save.file), previousOf(aside));
    try {
        if (isThere(save.file)) moveFile(save.file, aside);
    } catch (const FileError&) {
        std::error_code none;
        fs::rename(previousOf(aside), previousOf(save.file), none);
        throw;
    }
}

std::string unusedName(const Library& library, const std::string& wanted) {
    const std::vector<Save> saves = listSaves(library);
    std::string name = wanted;
    const auto hasName = [&](const Save& save) {
        return sameName(save.name, name) || save.file == fileFor(library.data(), name);
    };
    for (int number = 2; std::ranges::any_of(saves, hasName); ++number)
        name = numbered(wanted, number);
    return name;
}

} // namespace twinwake::storage
