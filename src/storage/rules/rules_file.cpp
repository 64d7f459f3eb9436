#include "twinwake/storage/rules_file.hpp"

#include "twinwake/base/nearest_name.hpp"
#include "twinwake/files/toml.hpp"
#include "twinwake/storage/converters.hpp"

namespace twinwake::storage {
namespace {

game::Recipe underUpgraded(game::Recipe recipe, std::string_view oldText, std::string text,
                           const std::filesystem::path& file, const Library& library) {
    for (const std::string& pack : library.converters().packsNeededBy(TextKind::Rules, oldText))
        if (std::ranges::count(recipe.packs, pack) == 0)
            recipe.packs.insert(recipe.packs.begin(), pack);
    return library.catalogue().withRules(std::move(recipe), std::move(text), file);
}

/// A file that states no version, or an old one, may have been written for either. It is read
/// first as what it seems to be, and if it is no good as the other either, that refusal stands.
game::Recipe underRulesFile(const game::Recipe& recipe, const std::filesystem::path& file,
                            const Library& library) {
    const std::string text = readFile(file, TomlValue::sizeLimit);
    const auto asItStands = [&] { return library.catalogue().withRules(recipe, text, file); };
    const auto upgraded = library.converters().upgraded(TextKind::Rules, text, file);
    if (!upgraded) return asItStands();

    const bool seemsOld = TomlValue::parse(text, file).find("version").has_value() ||
                          !library.converters().packsNeededBy(TextKind::Rules, text).empty();
    const auto readAs = [&](bool old) {
        return old ? underUpgraded(recipe, text, *upgraded, file, library) : asItStands();
    };
    try {
        return readAs(seemsOld);
    } catch (const FileError& refusal) {
        try {
            return readAs(!seemsOld);
        } catch (const FileError&) {
            throw refusal;
        }
    }
}

} // namespace

game::Recipe recipeFor(const Library& library, std::string_view ruleSetOrFile,
                       const std::filesystem::path& from) {
    game::Recipe recipe = library.recipe();
    const std::vector<packs::RuleSetName> sets = library.catalogue().ruleSets(recipe);
    std::vector<std::string_view> ids;
    for (const packs::RuleSetName& set : sets)
        ids.emplace_back(set.id);
    const auto setNamed = [&ids](std::string_view name) {
        return std::ranges::find_if(ids, [name](auto id) { return sameName(id, name); });
    };

    const std::string asked{ruleSetOrFile.empty() ? recipe.ruleSet : ruleSetOrFile};
    auto set = setNamed(asked);
    if (set == ids.end())
        set = setNamed(library.converters().currentId(IdKind::RuleSet, asked).value_or(""));

    std::error_code unreachable;
    if (set == ids.end()) {
        const std::filesystem::path file = from / asked;
        if (!file.has_extension() && !std::filesystem::exists(file, unreachable))
            throw FileError{file,
                            "cannot be read: no such rules file, and " + notOneOf(asked, ids)};
        return underRulesFile(recipe, file, library);
    }
    recipe.ruleSet = *set;
    const std::filesystem::path changes = library.data().rules() / (recipe.ruleSet + ".toml");
    if (!std::filesystem::exists(changes, unreachable)) return recipe;
    return underRulesFile(recipe, changes, library);
}

} // namespace twinwake::storage
