#include "saves/save_format.hpp"

#include "json/json_codec.hpp"
#include "twinwake/base/text.hpp"
#include "twinwake/storage/converters.hpp"
#include "twinwake/storage/saves.hpp"

namespace twinwake::storage {
namespace {

constexpr std::string_view saveFormat = "twinwake-commander";
constexpr int saveVersion = 3;

/// With its chart named, so that the career stays on it whatever the default becomes.
game::Recipe recipeToSave(const game::Content& content) {
    game::Recipe recipe = content.recipe;
    recipe.chart = content.galaxy.charts[content.chart.plan].id;
    return recipe;
}

OrderedJson documentOf(const SavedCareer& career) {
    const JsonWriter writer{career.content.get()};
    return {{"format", saveFormat},
            {"version", saveVersion},
            {"recipe", writer.write(recipeToSave(*career.content))},
            {"commander", writer.write(career.commander)}};
}

/// Version 2 had no fleet, friends, goodwill, dark lanes or memory of markets, and its only work
/// was hunting. Whatever else is wrong with the save is left for the reader to name.
void bringUpToDate(nlohmann::json& commander) {
    if (!commander.is_object()) return;
    const nlohmann::json none = nlohmann::json::array();
    const nlohmann::json nothing = nlohmann::json::object();
    commander.update({{"laid_up", none},
                      {"mates", none},
                      {"visits", none},
                      {"dark_lanes", none},
                      {"sold", nothing},
                      {"goodwill", nothing},
                      {"partner", false},
                      {"luck", 0},
                      {"fate", "towed"}});
    if (!commander.contains("jobs")) return;
    for (nlohmann::json& job : commander["jobs"]) {
        if (!job.contains("quarry_left")) continue;
        job.update({{"left", job["quarry_left"]}, {"upset", 0}, {"failed", false}});
        job.erase("quarry_left");
    }
}

game::Commander commanderIn(const JsonValue& save, const game::Content& content) {
    const JsonValue in = save["commander"];
    game::Commander commander;
    JsonReader{&content}.read(in, commander);
    if (trimmed(commander.name).empty()) throw in["name"].error("is blank");
    if (const auto fault = faultIn(commander, content)) throw in.error(*fault);
    return commander;
}

} // namespace

CommanderFile parseCommander(const Library& library, std::string_view bytes,
                             const std::filesystem::path& origin) {
    if (auto converted = library.converters().commander(bytes, origin, library)) return *converted;

    nlohmann::json document = parseJson(bytes, origin);
    const JsonValue in{document, origin};
    if (!sameName(in["format"].text(), saveFormat))
        throw in.error("not a saved " + std::string{library.edition().word("skipper")});
    in["version"].version(saveVersion);
    if (document["version"] == 2 && document.contains("commander"))
        bringUpToDate(document["commander"]);
    game::Recipe recipe;
    JsonReader{}.read(in["recipe"], recipe);
    const game::SharedContent content = library.contentFor(recipe, origin);
    return {{content, commanderIn(in, *content)}};
}

std::string formatCommander(const SavedCareer& career, const std::filesystem::path& origin) {
    try {
        std::string text = documentOf(career).dump(2) + '\n';
        // A save that would not load must not replace one that does.
        if (text.size() > largestCommanderFile) throw FileError{origin, "too large to be saved"};
        const nlohmann::json document = parseJson(text, origin);
        (void)commanderIn({document, origin}, *career.content);
        return text;
    } catch (const nlohmann::json::type_error&) {
        throw FileError{origin, "commander.name", "not valid UTF-8"};
    }
}

std::string nameInSave(std::string_view bytes, const std::filesystem::path& origin) {
    const nlohmann::json document = parseJson(bytes, origin);
    return JsonValue{document, origin}["commander"]["name"].text(1, longestCommanderName);
}

bool sameCareer(const SavedCareer& a, const SavedCareer& b) {
    return documentOf(a) == documentOf(b);
}

SavedCareer withCurrentPacks(const Library& library, const SavedCareer& career) {
    game::Recipe recipe = recipeToSave(*career.content);
    // An edition's own packs change the defaults, and so are only for the careers that it began.
    const std::vector<std::string>& editions = library.edition().packs;
    for (const std::string& pack : library.recipe().packs)
        if (std::ranges::count(recipe.packs, pack) + std::ranges::count(editions, pack) == 0)
            recipe.packs.push_back(pack);

    const std::filesystem::path origin = library.data().saves();
    const game::SharedContent content = library.contentFor(recipe, origin);
    const nlohmann::json document(documentOf(career));
    return {content, commanderIn({document, origin}, *content)};
}

} // namespace twinwake::storage
