#include "saves/commander_files.hpp"

#include "saves/classic_format.hpp"
#include "saves/conversion.hpp"
#include "saves/version_1.hpp"
#include "twinwake/base/text.hpp"
#include "twinwake/base/typed_name.hpp"
#include "twinwake/storage/folders.hpp"

#include <fmt/format.h>

#include <cctype>

namespace twinwake::legacy {
namespace {

Classic classicKindOf(const std::filesystem::path& file) {
    return sameName(file.extension().string(), ".nkc") ? Classic::NewKind : Classic::Bbc;
}

/// A classic commander is named by the file: "E.MAX", "MAX" or "max.nkc".
std::string nameFromFile(const std::filesystem::path& file) {
    std::string name = storage::utf8Of(file.filename());
    if (classicKindOf(file) == Classic::NewKind) {
        const auto plain = [](unsigned char letter) { return std::isalnum(letter) != 0; };
        name.erase(std::ranges::find_if_not(name, plain), name.end());
        name = upperCase(name.substr(0, 31));
    } else {
        if (sameName(name.substr(0, 2), "E.")) name.erase(0, 2);
        name = name.substr(0, name.find('.'));
    }
    return trimmed(name).empty() ? "Jameson" : name;
}

void addClassicLosses(const OldCommander& commander, const galaxy::Chart& chart,
                      std::vector<std::string>& losses) {
    if (commander.cash > mostClassicCash)
        losses.emplace_back("Cash is cut to 429,496,729.5 credits.");
    if (commander.kills > mostClassicKills)
        losses.push_back(fmt::format("Kills are cut to {}.", mostClassicKills));
    const galaxy::System& here = chart[commander.system];
    if (const auto twin = nearestTo(chart, here.id.galaxy, here.position); twin != here.id)
        losses.push_back(fmt::format("It will load at {}, which shares its position with {}.",
                                     chart[twin].name, here.name));
}

} // namespace

bool isJsonFile(const std::filesystem::path& file) {
    return sameName(file.extension().string(), ".json");
}

std::optional<storage::CommanderFile> commanderFileIn(std::string_view bytes,
                                                      const std::filesystem::path& origin,
                                                      const storage::Library& library) {
    // A classic file always has zero bytes in it, and JSON never does.
    const bool json = bytes.find('{') != bytes.npos && bytes.find('\0') == bytes.npos;
    const bool utf16 = bytes.starts_with("\xFF\xFE{") || bytes.starts_with({"\xFE\xFF\0{", 4});
    if (json || utf16 || isJsonFile(origin) || origin.extension() == ".previous") {
        const std::optional<OldCommander> old = fromVersion1(bytes, origin);
        if (!old) return std::nullopt;
        const game::SharedContent content = library.contentFor(oldCareerRecipe(), origin);
        return {{{content, commanderFrom(*old, *content)}}};
    }
    const game::SharedContent content = library.contentFor(oldCareerRecipe(), origin);
    ClassicFile file = fromClassic(bytes, classicKindOf(origin), *content, origin);
    file.commander.name = nameFromFile(origin);
    return {{{content, commanderFrom(file.commander, *content)}, file.checksumOk, file.damage}};
}

std::vector<storage::CommanderFormat> classicFormatsFor(const storage::SavedCareer& career) {
    if (!onOldChart(*career.content)) return {};
    // The original's names are up to seven capitals and digits.
    const std::string letters = bareLetters(career.commander.name).substr(0, 7);
    const std::string name = letters.empty() ? "PILOT" : upperCase(letters);
    return {{"BBC Micro", "E." + name}, {"The New Kind", name + ".nkc"}};
}

std::string inOldFormat(const storage::SavedCareer& career, const std::filesystem::path& file,
                        std::vector<std::string>& losses) {
    const game::Content& content = *career.content;
    if (!onOldChart(content))
        throw FileError{file, "that format has no place for this commander's chart: export to a "
                              "name that ends in .json"};
    const OldCommander old = oldCommanderFrom(career.commander, content, losses);
    if (const auto cause = old.overload()) throw FileError{file, "in that format, " + *cause};
    if (isJsonFile(file)) return toVersion1(old, file);
    addClassicLosses(old, content.chart, losses);
    return toClassic(old, classicKindOf(file), content.chart);
}

} // namespace twinwake::legacy
