#include "twinwake/packs/catalogue.hpp"

#include "content.hpp"
#include "music.hpp"
#include "shelf.hpp"
#include "switches.hpp"
#include "twinwake/files/folder.hpp"

#include <fmt/format.h>

#include <mutex>

namespace twinwake::packs {

struct Catalogue::State {
    explicit State(Sources sources) : shelf{std::move(sources)} {}

    game::SharedContent content(const game::Recipe& recipe, const std::filesystem::path& origin) {
        constexpr std::size_t mostKept = 16;
        const std::scoped_lock lock{mutex};
        for (const game::SharedContent& content : kept)
            if (content->recipe == recipe) return content;
        kept.push_back(contentOf(shelf.packsOf(recipe.packs), recipe, origin));
        if (kept.size() > mostKept) kept.erase(kept.begin());
        return kept.back();
    }

    /// Faults in the tables are left for `content` to report.
    [[nodiscard]] std::vector<RuleSet> ruleSets(const game::Recipe& recipe) const {
        std::vector<RuleSet> sets;
        std::ignore = FaultLog::gathered(
            [&](FaultLog& log) { sets = ruleSetsOf(shelf.packsOf(recipe.packs), log); });
        return sets;
    }

    Shelf shelf;
    std::mutex mutex;
    std::vector<game::SharedContent> kept; ///< Oldest first.
    music::SharedBook book;
};

Catalogue::Catalogue(Sources sources) : state_{std::make_unique<State>(std::move(sources))} {
    for (const Entry& entry : entries())
        if (entry.added && !entry.faults.empty()) throw FaultyContent{entry.faults};
}

Catalogue::Catalogue(Catalogue&& other) noexcept = default;
Catalogue& Catalogue::operator=(Catalogue&& other) noexcept = default;
Catalogue::~Catalogue() = default;

const std::vector<Entry>& Catalogue::entries() const {
    return state_->shelf.entries();
}

std::vector<std::string> Catalogue::warnings() const {
    std::vector<std::string> lines;
    for (const Fault& trouble : state_->shelf.troubles())
        lines.emplace_back(trouble.what());
    for (const Entry& entry : entries()) {
        if (!entry.switchedOn || entry.faults.empty()) continue;
        const std::size_t more = entry.faults.size() - 1;
        lines.push_back(fmt::format("the pack \"{}\" is left out: {}{}", entry.id,
                                    entry.faults.front().what(),
                                    more == 0 ? "" : fmt::format(" (and {} more)", more)));
    }
    return lines;
}

game::Recipe Catalogue::recipe() const {
    game::Recipe recipe{.packs = state_->shelf.sources().builtIn};
    for (const Entry& entry : entries())
        if (entry.inUse() && !holdsOnlyMusic(*state_->shelf.find(entry.id)))
            recipe.packs.push_back(entry.id);
    return recipe;
}

game::SharedContent Catalogue::content(const game::Recipe& recipe) const {
    return state_->content(recipe, "changes to the rules");
}

music::SharedBook Catalogue::music() const {
    const std::scoped_lock lock{state_->mutex};
    if (state_->book) return state_->book;
    music::SharedBook book;
    const Faults faults =
        FaultLog::gathered([&](FaultLog& log) { book = musicOf(state_->shelf.inUse(), log); });
    if (!faults.empty()) throw FaultyContent{faults};
    return state_->book = book;
}

std::vector<RuleSetName> Catalogue::ruleSets(const game::Recipe& recipe) const {
    std::vector<RuleSetName> names;
    for (const RuleSet& set : state_->ruleSets(recipe))
        names.push_back({set.id, set.title});
    return names;
}

game::Recipe Catalogue::withRules(game::Recipe recipe, std::string text,
                                  const std::filesystem::path& origin) const {
    const TomlValue file = TomlValue::parse(text, origin);
    file.version(rulesFileVersion);
    if (const auto base = file.peek("base")) {
        const std::vector<RuleSet> sets = state_->ruleSets(recipe);
        const RuleSet* set = findRuleSet(sets, base->text());
        if (set == nullptr) throw base->error(noSuchRuleSet(sets, base->text()));
        recipe.ruleSet = set->id;
    }
    recipe.overrides.push_back(std::move(text));
    return state_->content(recipe, origin)->recipe;
}

std::string Catalogue::read(const PackFile& file) const {
    return bytesOf(state_->shelf.find(file.pack), file);
}

FileReader Catalogue::reader() const {
    return [this](const PackFile& file) { return read(file); };
}

Faults Catalogue::check(const std::filesystem::path& folder) const {
    Faults unheard;
    return check(folder, unheard);
}

Faults Catalogue::check(const std::filesystem::path& folder, Faults& cautions) const {
    return state_->shelf.check(packIn(folder), cautions);
}

void Catalogue::switchPack(std::string_view id, bool on) {
    const std::filesystem::path& installed = state_->shelf.sources().installed;
    const auto entry = std::ranges::find_if(entries(), [id](const Entry& known) {
        return !known.added && !known.id.empty() && sameName(known.id, id);
    });
    if (entry == entries().end())
        throw FileError{installed, fmt::format("holds no pack called \"{}\"", id)};
    const LockedFolder againstOtherWriters{installed};
    std::set<std::string> off = readSwitchedOff(installed);
    if (on)
        off.erase(entry->id);
    else
        off.insert(entry->id);
    writeSwitchedOff(installed, off);
    reload();
}

void Catalogue::reload() {
    state_ = std::make_unique<State>(state_->shelf.sources());
}

} // namespace twinwake::packs
