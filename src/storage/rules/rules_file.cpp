#include "twinwake/storage/rules_file.hpp"

#include "twinwake/base/nearest_name.hpp"
#include "twinwake/files/toml.hpp"
#include "twinwake/storage/converters.hpp"
#include "twinwake/storage/folders.hpp"

namespace twinwake::storage {
namespace {

/// A file that states no version, or an old one, may have been written for either. It is read
/// first as what it seems to be, and if it is no good as the other either, that refusal stands.
game::Recipe underRulesFile(const game::Recipe& recipe, const std::filesystem::path& file,
                            const Library& library) {
    const std::string text = readFile(file, TomlValue::sizeLimit);
    const auto under = [&](const std::string& rules) {
        return library.catalogue().withRules(recipe, rules, file);
    };
    const auto upgraded = [&] {
        return under(library.converters().upgraded(TextKind::Rules, text, file).value_or(text));
    };
    const TomlValue root = TomlValue::parse(text, file);
    const bool statesOld = root.version(packs::rulesFileVersion) < packs::rulesFileVersion;
    if (!statesOld && root.peek("version")) return under(text);
    try {
        return statesOld ? upgraded() : under(text);
    } catch (const FileError& refusal) {
        try {
            return statesOld ? under(text) : upgraded();
        } catch (const FileError&) {
            throw refusal;
        }
    }
}

/// rules/<set>.toml, or else a file that is named for what the set used to be called.
std::optional<std::filesystem::path> changesTo(const std::string& set, const Library& library) {
    std::error_code unreachable;
    const std::filesystem::path folder = library.data().rules();
    if (!std::filesystem::is_directory(folder, unreachable)) return std::nullopt;
    std::optional<std::filesystem::path> older;
    for (const FolderEntry& entry : listFolder(folder)) {
        const std::string name = utf8Of(entry.path.stem());
        if (!sameName(entry.name, name + ".toml")) continue;
        if (sameName(name, set)) return entry.path;
        if (library.converters().currentId(IdKind::RuleSet, name) == set) older = entry.path;
    }
    return older;
}

} // namespace

game::Recipe recipeFor(const Library& library, std::string_view ruleSetOrFile,
                       const std::filesystem::path& from) {
    game::Recipe recipe = library.recipe();
    const std::vector<packs::RuleSetName> sets = library.catalogue().ruleSets(recipe);
    std::vector<std::string_view> ids;
    ids.reserve(sets.size());
    for (const packs::RuleSetName& set : sets)
        ids.emplace_back(set.id);
    const auto setNamed = [&ids](std::string_view name) {
        return std::ranges::find_if(ids, [name](auto id) { return sameName(id, name); });
    };

    const std::string asked{ruleSetOrFile.empty() ? recipe.ruleSet : ruleSetOrFile};
    auto set = setNamed(asked);
    if (set == ids.end())
        set = setNamed(library.converters().currentId(IdKind::RuleSet, asked).value_or(""));

    if (set == ids.end()) {
        std::error_code unreachable;
        const std::filesystem::path file = from / asked;
        if (!file.has_extension() && !std::filesystem::exists(file, unreachable))
            throw FileError{file,
                            "cannot be read: no such rules file, and " + notOneOf(asked, ids)};
        return underRulesFile(recipe, file, library);
    }
    recipe.ruleSet = *set;
    const auto changes = changesTo(recipe.ruleSet, library);
    return changes ? underRulesFile(recipe, *changes, library) : recipe;
}

} // namespace twinwake::storage
