#include "twinwake/storage/saves.hpp"

#include "saves/save_format.hpp"
#include "twinwake/base/typed_name.hpp"
#include "twinwake/math/hash.hpp"

#include <fmt/format.h>

#include <set>

namespace twinwake::storage {
namespace {

namespace fs = std::filesystem;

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

bool canBeFound(const fs::path& file) {
    std::error_code ignored;
    return fs::exists(file, ignored);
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
    save.written = fs::last_write_time(canBeFound(file) ? file : previousOf(file), ignored);
    return save;
}

void moveFile(const fs::path& file, const fs::path& to) {
    std::error_code error;
    fs::create_directories(to.parent_path(), error);
    if (!error) fs::rename(file, to, error);
    if (error) throw FileError{file, "cannot be set aside: " + error.message()};
}

/// It may be from a newer game, or one typing slip away from whole.
void setAside(const fs::path& file) {
    fs::path aside;
    for (int number = 1; aside.empty() || canBeFound(aside); ++number)
        aside = fs::path{file}.replace_extension(fmt::format(".damaged-{}", number));
    moveFile(file, aside);
}

} // namespace

std::vector<Save> listSaves(const Library& library) {
    std::set<fs::path> files;
    std::error_code noFolder;
    for (const fs::directory_entry& entry :
         fs::directory_iterator{library.data().saves(), noFolder}) {
        fs::path file = entry.path();
        if (file.extension() == ".previous") file.replace_extension(".json");
        if (sameName(file.extension().string(), ".json")) files.insert(file);
    }
    std::vector<Save> saves;
    saves.reserve(files.size());
    for (const fs::path& file : files)
        saves.push_back(saveAt(library, file));
    std::ranges::stable_sort(saves, std::greater{}, &Save::written);
    return saves;
}

std::optional<Save> findSave(const Library& library, std::string_view name) {
    if (const fs::path file = fileFor(library.data(), name);
        canBeFound(file) || canBeFound(previousOf(file)))
        return saveAt(library, file);
    std::vector<Save> alike = listSaves(library);
    std::erase_if(alike, [name](const Save& save) { return !sameName(save.name, name); });
    const auto exact = std::ranges::find(alike, name, &Save::name);
    if (exact != alike.end()) return *exact;
    return alike.size() == 1 ? std::optional{alike.front()} : std::nullopt;
}

SavedCareer loadCommander(const Library& library, std::string_view name) {
    const std::optional<Save> save = findSave(library, name);
    if (!save)
        throw FileError{library.data().saves(), fmt::format("no commander is called \"{}\"", name)};
    if (save->latest) return *save->latest;
    if (!save->previous || save->lacksContent) throw FileError{save->file, save->problem};
    throw FileError{save->file, save->problem +
                                    " (the previous save is whole: the load screen "
                                    "or `twinwake-sim commander restore` brings it back)"};
}

void saveCommander(const Library& library, const SavedCareer& career) {
    const fs::path file = fileFor(library.data(), career.commander.name);
    const std::string text = formatCommander(career, file);
    const Save replaced = saveAt(library, file);
    if (replaced.lacksContent)
        throw MissingContent{file, replaced.problem + "; so this save is left as it is"};
    if (!replaced.latest && canBeFound(file)) setAside(file);

    const bool differs = replaced.latest && !sameCareer(*replaced.latest, career);
    const std::string earlier = differs ? readFile(file, largestCommanderFile) : "";
    // In this order, a save that fails leaves both of the earlier ones as they were.
    writeFile(file, text);
    if (differs) writeFile(previousOf(file), earlier);
}

void deleteSave(const Save& save) {
    fs::path aside;
    for (int number = 1; aside.empty() || canBeFound(aside) || canBeFound(previousOf(aside));
         ++number) {
        aside = save.file.parent_path() / "deleted" / save.file.stem();
        aside += fmt::format("-{}.json", number);
    }
    // The latest goes last, so that a failure leaves the commander as they were last played.
    if (canBeFound(previousOf(save.file))) moveFile(previousOf(save.file), previousOf(aside));
    if (canBeFound(save.file)) moveFile(save.file, aside);
}

std::string unusedName(const Library& library, const std::string& wanted) {
    const std::vector<Save> saves = listSaves(library);
    std::string name = wanted;
    const auto hasName = [&](const Save& save) {
        return sameName(save.name, name) || save.file == fileFor(library.data(), name);
    };
    for (int number = 2; std::ranges::any_of(saves, hasName); ++number)
        name = fmt::format("{} {}", wanted, number);
    return name;
}

} // namespace twinwake::storage
