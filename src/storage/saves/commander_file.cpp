#include "twinwake/storage/commander_file.hpp"

#include "formats.hpp"
#include "twinwake/base/text.hpp"
#include "twinwake/base/typed_name.hpp"
#include "twinwake/storage/folders.hpp"

#include <fmt/core.h>

#include <cctype>

namespace twinwake::storage {
namespace {

bool hasExtension(const std::filesystem::path& file, std::string_view extension) {
    return sameName(file.extension().string(), extension);
}

Classic classicKindOf(const std::filesystem::path& file) {
    return hasExtension(file, ".nkc") ? Classic::NewKind : Classic::Bbc;
}

/// A classic commander is named by the file: "E.MAX", "MAX" or "max.nkc".
std::string nameFromFile(const std::filesystem::path& file) {
    std::string name = utf8Of(file.filename());
    if (classicKindOf(file) == Classic::NewKind) {
        const auto plain = [](unsigned char letter) { return std::isalnum(letter) != 0; };
        name.erase(std::ranges::find_if_not(name, plain), name.end());
        name = upperCase(name.substr(0, 31));
    } else {
        if (sameName(name.substr(0, 2), "E.")) name.erase(0, 2);
        name = name.substr(0, name.find('.'));
    }
    return name.empty() ? game::Commander{}.name : name;
}

std::vector<std::string> classicLosses(const game::Commander& commander) {
    std::vector<std::string> losses;
    if (commander.cash > mostClassicCash)
        losses.push_back(fmt::format("Cash is cut to {}.", galaxy::textOf(mostClassicCash)));
    if (commander.kills > mostClassicKills)
        losses.push_back(fmt::format("Kills are cut to {}.", mostClassicKills));
    const galaxy::System& here = galaxy::systemAt(commander.system);
    if (const auto twin = galaxy::nearestTo(here.id.galaxy, here.position); twin != here.id)
        losses.push_back(fmt::format("It will load at {}, which shares its position with {}.",
                                     galaxy::systemAt(twin).name, here.name));
    return losses;
}

} // namespace

CommanderFile inspectCommanderFile(const std::filesystem::path& file) {
    const std::string bytes = readFile(file, commanderFileLimit);
    // A classic file always has zero bytes in it, and JSON never does.
    const bool looksLikeJson =
        bytes.find('{') != std::string::npos && bytes.find('\0') == std::string::npos;
    if (looksLikeJson || hasExtension(file, ".json")) return {fromJson(bytes, file)};
    CommanderFile classic = fromClassic(bytes, classicKindOf(file), file);
    classic.commander.name = nameFromFile(file);
    return classic;
}

game::Commander readCommanderFile(const std::filesystem::path& file) {
    const CommanderFile read = inspectCommanderFile(file);
    if (!read.damage.empty()) throw FileError{file, read.damage};
    return read.commander;
}

std::vector<std::string> writeCommanderFile(const std::filesystem::path& file,
                                            const game::Commander& commander) {
    if (hasExtension(file, ".json")) {
        writeFile(file, toJson(commander, file));
        return {};
    }
    writeFile(file, toClassic(commander, classicKindOf(file)));
    return classicLosses(commander);
}

std::string classicName(const game::Commander& commander) {
    const std::string letters = bareLetters(commander.name).substr(0, 7);
    return letters.empty() ? "PILOT" : upperCase(letters);
}

} // namespace twinwake::storage
