#include "shelf.hpp"

#include "content.hpp"
#include "music.hpp"
#include "switches.hpp"

#include <fmt/format.h>

namespace twinwake::packs {
namespace {

constexpr std::size_t mostPacks = 60;

std::vector<std::filesystem::path> foldersIn(const std::filesystem::path& installed,
                                             Faults& troubles) {
    std::vector<std::filesystem::path> folders;
    std::error_code error;
    if (installed.empty() || !std::filesystem::exists(installed, error)) return folders;
    for (std::filesystem::directory_iterator entry{installed, error}, end; !error && entry != end;
         entry.increment(error)) {
        std::error_code brokenLink;
        if (entry->is_directory(brokenLink) && !entry->path().filename().string().starts_with('.'))
            folders.push_back(entry->path());
    }
    if (error) troubles.emplace_back(installed, "cannot be read: " + error.message());
    std::ranges::sort(folders);
    if (folders.size() > mostPacks) {
        folders.resize(mostPacks);
        troubles.emplace_back(installed,
                              fmt::format("only its first {} packs are read", mostPacks));
    }
    return folders;
}

const Pack* packCalled(const PackList& packs, std::string_view id) {
    const auto found =
        std::ranges::find_if(packs, [id](const Pack* pack) { return sameName(pack->id, id); });
    return found == packs.end() ? nullptr : *found;
}

/// At the line of its id, if it has one.
Fault faultOfId(const Pack& pack, const std::string& cause) {
    const auto id = pack.documents.empty() ? std::nullopt : pack.documents.front().root.peek("id");
    return id ? id->error(cause) : Fault{pack.folder, cause};
}

} // namespace

Shelf::Shelf(Sources sources) : sources_{std::move(sources)}, inUse_{packsOf(sources_.builtIn)} {
    std::set<std::string> off;
    try {
        if (!sources_.installed.empty()) off = readSwitchedOff(sources_.installed);
    } catch (const FileError& fault) {
        troubles_.push_back(fault);
    }
    std::vector<std::optional<Found>> found;
    for (Found& each : findPacks())
        found.emplace_back(std::move(each));
    for (std::size_t index = 0; index < found.size(); ++index)
        if (found[index]) shelve(found, index, off);
}

std::vector<Shelf::Found> Shelf::findPacks() {
    std::vector<Found> found;
    for (const std::filesystem::path& folder : foldersIn(sources_.installed, troubles_))
        found.push_back({packIn(folder), false});
    for (const std::filesystem::path& folder : sources_.added) {
        Pack pack = packIn(folder);
        // A pack that is being worked on stands in for its installed self.
        std::erase_if(found, [&](const Found& old) {
            std::error_code absent;
            return old.added ? std::filesystem::equivalent(old.pack.folder, folder, absent)
                             : sameName(old.pack.id, pack.id);
        });
        found.push_back({std::move(pack), true});
    }
    return found;
}

void Shelf::shelve(std::vector<std::optional<Found>>& found, std::size_t index,
                   const std::set<std::string>& off) {
    const bool added = found[index]->added;
    auto pack = std::make_unique<const Pack>(std::move(found[index]->pack));
    found[index].reset();
    for (const Need& need : pack->needs)
        for (std::size_t other = 0; other < found.size(); ++other)
            if (found[other] && sameName(found[other]->pack.id, need.id)) shelve(found, other, off);

    Faults unheard;
    Entry entry{pack->id, pack->title, pack->description, pack->folder, added};
    entry.switchedOn = added || !off.contains(pack->id);
    if (const Pack* twin = find(pack->id); twin != nullptr && !twin->builtIn)
        entry.faults = {faultOfId(*pack, "is also the id of the pack in " + twin->folder.string())};
    else if (inUse_.size() > mostPacks)
        entry.faults = {{pack->folder, fmt::format("is over the limit of {} packs", mostPacks)}};
    else
        entry.faults = faultsOf(*pack, inUse_, unheard);
    if (entry.inUse()) inUse_.push_back(pack.get());
    entries_.push_back(std::move(entry));
    packs_.push_back(std::move(pack));
}

const Pack* Shelf::find(std::string_view id) const {
    if (const Pack* pack = builtInPack(id)) return pack;
    for (const auto& pack : packs_)
        if (sameName(pack->id, id)) return pack.get();
    return nullptr;
}

PackList Shelf::packsOf(const std::vector<std::string>& ids) const {
    PackList packs{builtInPack(ownPack)};
    for (const std::string& id : ids) {
        const Pack* pack = find(id);
        if (pack == nullptr)
            throw MissingContent{printable(fmt::format(
                "needs the pack \"{}\", which is not installed: put it in {}, or give --pack", id,
                sources_.installed.empty() ? "the data folder" : sources_.installed.string()))};
        if (std::ranges::count(packs, pack) == 0) packs.push_back(pack);
    }
    return packs;
}

Faults Shelf::check(const Pack& pack, Faults& cautions) const {
    // Needs are shelved before whatever needs them, so one pass from the end finds them all.
    std::vector<Need> needs = pack.needs;
    PackList before;
    for (std::size_t i = packs_.size(); i-- > 0;) {
        const Pack& other = *packs_[i];
        const auto isThis = [&other](const Need& need) { return sameName(need.id, other.id); };
        const auto isChecked = [&pack](const Need& need) { return sameName(need.id, pack.id); };
        if (!entries_[i].faults.empty() || sameName(other.id, pack.id) ||
            std::ranges::any_of(other.needs, isChecked))
            continue;
        if (!entries_[i].added && std::ranges::none_of(needs, isThis)) continue;
        before.insert(before.begin(), &other);
        needs.insert(needs.end(), other.needs.begin(), other.needs.end());
    }
    const PackList builtIn = packsOf(sources_.builtIn);
    before.insert(before.begin(), builtIn.begin(), builtIn.end());
    return faultsOf(pack, before, cautions);
}

Faults Shelf::faultsOf(const Pack& pack, PackList before, Faults& cautions) const {
    return FaultLog::gathered([&](FaultLog& log) {
        log.add(pack.faults);
        if (builtInPack(pack.id) != nullptr) log.add(faultOfId(pack, "belongs to a built-in pack"));
        bool lacking = false;
        for (const Need& need : pack.needs) {
            if (packCalled(before, need.id) != nullptr) continue;
            lacking = true;
            log.add(need.place.error(fmt::format(
                "the pack \"{}\" is missing, switched off or faulty, or needs this one", need.id)));
        }
        if (lacking || pack.documents.empty()) return;

        before.push_back(&pack);
        if (holdsMusic(pack)) std::ignore = musicOf(before, log);
        const std::vector<RuleSet> sets = ruleSetsOf(before, log);
        for (const RuleSet& set : sets) {
            log.attempt([&] {
                const auto content = assembled(before, changesOf(set, sets), {}, log);
                if (&set == &sets.front()) checkMeshes(pack, *content, log, cautions);
            });
        }
    });
}

void Shelf::checkMeshes(const Pack& pack, const game::Content& content, FaultLog& log,
                        Faults& cautions) const {
    if (!sources_.checkFiles || pack.meshes.empty()) return;
    // Those of other packs have been judged already, and are withheld to save parsing them again.
    const FileReader read = [&pack](const PackFile& file) {
        return bytesOf(file.pack == pack.id ? &pack : nullptr, file);
    };
    for (const FileFault& fault : sources_.checkFiles(content, read)) {
        if (fault.file.pack != pack.id) continue;
        const std::filesystem::path file = pack.folder / fault.file.path;
        const std::string cause = (fault.onlyWarns ? "warning: " : "") + fault.cause;
        const Fault placed = fault.line > 0 ? Fault{file, fault.line, cause} : Fault{file, cause};
        if (fault.onlyWarns)
            cautions.push_back(placed);
        else
            log.add(placed);
    }
}

const std::string& bytesOf(const Pack* pack, const PackFile& file) {
    const StoredFile* stored = pack != nullptr ? pack->mesh(file.path) : nullptr;
    if (stored == nullptr)
        throw FileError{file.path, fmt::format("is not a file of the pack \"{}\"", file.pack)};
    return stored->bytes;
}

} // namespace twinwake::packs
