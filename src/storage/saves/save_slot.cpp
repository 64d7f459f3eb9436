#include "twinwake/storage/save_slot.hpp"

#include "saves/save_files.hpp"
#include "saves/save_format.hpp"
#include "twinwake/files/folder.hpp"

#include <fmt/format.h>

namespace twinwake::storage {

SaveSlot::SaveSlot(const Save& save) : name_{save.name}, file_{save.file}, seen_{save.latest} {}

SavedCareer SaveSlot::underOwnName(SavedCareer career) const {
    career.commander.name = name_;
    return career;
}

Save SaveSlot::occupant(const Library& library) const {
    if (!file_.empty()) return saveAt(library, file_);
    // A save that was copied in has the name too, whatever its file is called.
    const std::optional<Save> namesake = findSave(library, name_);
    return namesake && namesake->name == name_ ? *namesake
                                               : saveAt(library, fileFor(library.data(), name_));
}

bool SaveSlot::mayReplace(const Save& found, const SavedCareer& career) const {
    if (!isOccupied(found.file)) return true;
    if (found.latest)
        return sameCareer(*found.latest, underOwnName(career)) ||
               (seen_ && sameCareer(*found.latest, *seen_));
    if (found.lacksContent) return readFile(found.file, largestCommanderFile) == written_;
    return !file_.empty(); // Our own, damaged or gone.
}

void SaveSlot::replace(const LockedFolder& folder, const Save& found, const SavedCareer& career,
                       SaveKind kind) {
    const SavedCareer saved = underOwnName(career);
    const std::string text = formatCommander(saved, found.file);
    std::vector<FileChange> changes{{found.file.filename(), text}};
    const bool movesOn = found.latest && !sameCareer(*found.latest, saved);
    if (movesOn && lastKind_ == SaveKind::Milestone)
        changes.push_back(
            {previousOf(found.file).filename(), readFile(found.file, largestCommanderFile)});
    if (!found.latest && !found.lacksContent && isThere(found.file)) setAside(found.file);
    folder.write(changes);

    file_ = found.file;
    seen_ = saved;
    written_ = text;
    if (movesOn || kind == SaveKind::Milestone) lastKind_ = kind;
}

void SaveSlot::save(const Library& library, const SavedCareer& career, SaveKind kind) {
    const LockedFolder folder{library.data().saves()};
    if (const Save found = occupant(library); mayReplace(found, career))
        return replace(folder, found, career, kind);
    SaveSlot moved{unusedName(library, name_)};
    moved.replace(folder, moved.occupant(library), career, kind);
    *this = std::move(moved);
}

void SaveSlot::saveOrRefuse(const Library& library, const SavedCareer& career) {
    const LockedFolder folder{library.data().saves()};
    const Save found = occupant(library);
    if (mayReplace(found, career)) return replace(folder, found, career, SaveKind::Milestone);
    if (found.lacksContent)
        throw MissingContent{found.file, found.problem + "; so this save is left as it is"};
    throw FileError{found.file, fmt::format("another {} is already saved as \"{}\": load "
                                            "that one to carry it on, or choose another name",
                                            library.edition().word("skipper"), name_)};
}

void saveCommander(const Library& library, const SavedCareer& career) {
    const std::string& name = career.commander.name;
    std::optional<Save> replaced = findSave(library, name);
    if (replaced && replaced->file == fileFor(library.data(), name)) replaced->name = name;
    SaveSlot slot = replaced && replaced->name == name ? SaveSlot{*replaced} : SaveSlot{name};
    slot.saveOrRefuse(library, career);
}

} // namespace twinwake::storage
