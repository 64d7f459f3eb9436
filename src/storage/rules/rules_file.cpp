#include "twinwake/storage/rules_file.hpp"

#include "twinwake/base/nearest_name.hpp"
#include "twinwake/files/toml.hpp"
#include "twinwake/storage/converters.hpp"

namespace twinwake::storage {
namespace {

game::Recipe underRulesFile(const game::Recipe& recipe, const std::filesystem::path& file,
                            const Library& library) {
    return library.catalogue().withRules(
        recipe, library.currentText(TextKind::Rules, file, TomlValue::sizeLimit), file);
}

/// The player's changes to a rule set: under its id, or else under one that it used to have.
std::optional<std::filesystem::path> changesTo(const std::string& ruleSet, const Library& library) {
    const std::filesystem::path own = library.data().rules() / (ruleSet + ".toml");
    std::error_code unreachable;
    if (std::filesystem::exists(own, unreachable)) return own;
    for (const std::filesystem::path& file :
         std::filesystem::directory_iterator{library.data().rules(), unreachable})
        if (file.extension() == ".toml" &&
            library.converters().currentId(IdKind::RuleSet, file.stem().string()) == ruleSet)
            return file;
    return std::nullopt;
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
    const auto changes = changesTo(recipe.ruleSet, library);
    return changes ? underRulesFile(recipe, *changes, library) : recipe;
}

} // namespace twinwake::storage
