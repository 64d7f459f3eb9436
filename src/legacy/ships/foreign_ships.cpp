#include "foreign_ships.hpp"

#include "colour_text.hpp"
#include "listing.hpp"
#include "releases.hpp"
#include "solid.hpp"

namespace twinwake::legacy {
namespace {

ImportedShip importedFrom(const TextShip& ship) {
    return {ship.name, shapeOf(ship), ship.counts};
}

ImportedShip importedFrom(const Blueprint& blueprint) {
    return {blueprint.name, shapeOf(blueprint), blueprint.counts()};
}

template <class Ship>
Haul<ImportedShip> importedFrom(const Haul<Ship>& found) {
    Haul<ImportedShip> haul{.rejected = found.rejected};
    for (const Ship& ship : found.ships)
        haul.ships.push_back(importedFrom(ship));
    return haul;
}

void checkLines(std::string_view text) {
    constexpr std::size_t mostLines = 500'000;
    std::size_t lines = 0;
    std::size_t length = 0;
    char previous{};
    for (const char c : text) {
        length = c == '\r' || c == '\n' ? 0 : length + 1;
        if (c == '\r' || (c == '\n' && previous != '\r')) checkLimit(++lines, mostLines, "lines");
        if (length > longestTextLine) checkLimit(length, longestTextLine, "bytes on a line");
        previous = c;
    }
}

} // namespace

Haul<ImportedShip> shipsInForeignFile(const model::ShipFile& file) {
    const std::size_t dot = std::min(file.name.rfind('.'), file.name.size());
    const std::string extension = lowerCase(file.name.substr(dot));
    const bool text = extension == ".txt" || extension == ".asm";
    if (text && (file.bytes.starts_with("\xFF\xFE") || file.bytes.starts_with("\xFE\xFF")))
        throw ShapeError{"is UTF-16: save it as UTF-8"};
    if (text) checkLines(file.bytes);
    if (extension == ".txt") return importedFrom(readColourText(file.bytes));
    if (extension == ".asm") return importedFrom(blueprintsInListing(file.bytes));
    if (extension == ".ssd") return importedFrom(blueprintsOnDisc(filesOnDisc(file.bytes, 1)));
    if (extension == ".dsd") return importedFrom(blueprintsOnDisc(filesOnDisc(file.bytes, 2)));
    const std::string_view stem = file.newName.empty() ? file.name.substr(0, dot) : file.newName;
    return importedFrom(blueprintsInFile(file.bytes, lowerCase(stem)));
}

} // namespace twinwake::legacy
