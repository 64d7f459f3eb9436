#include "land/apron.hpp"
#include "twinwake/surface/planet.hpp"

namespace twinwake::surface {
namespace {

constexpr std::uint64_t firstDistrictStream = std::uint64_t{tilesRound} * tilesRound;

/// Three stand along the right edge of every pad.
bool holdsRocket(const Pad& pad, Cell cell) {
    const Cell within = Cell::at(cell.x - pad.corner.x, cell.z - pad.corner.z);
    return within.x == padSize - 1 && (within.z == 1 || within.z == 3 || within.z == 5);
}

std::optional<Scenery> plannedFor(const Planet& planet, Cell cell) {
    Random random = Random::stream(planet.seed, cell.index());
    const auto oneIn = [&](int count, const auto& choices) {
        return random.below(count) == 0 ? std::optional{random.pick(choices)} : std::nullopt;
    };
    // Buildings and orchards are wider than a cell, so they take every other one.
    const bool plot = cell.x % 2 == 1 && cell.z % 2 == 1;
    switch (landUseAt(planet, cell)) {
    case LandUse::Wild: return oneIn(32, planet.land.wildlife);
    case LandUse::Wood: return oneIn(6, std::span{planet.land.wildlife}.first(4));
    case LandUse::Farm:
        return plot ? oneIn(14, std::array{Scenery::Barn, Scenery::Windmill}) : std::nullopt;
    case LandUse::Town: return plot ? oneIn(2, planet.land.buildings) : std::nullopt;
    }
    return std::nullopt;
}

} // namespace

LandUse landUseAt(const Planet& planet, Cell cell) {
    const Cell district = Cell::at(cell.x / districtSize, cell.z / districtSize);
    Random random = Random::stream(planet.seed, firstDistrictStream + district.index());
    if (random.chance(planet.land.towns)) return LandUse::Town;
    if (random.chance(planet.land.farms)) return LandUse::Farm;
    return random.chance(planet.land.woods) ? LandUse::Wood : LandUse::Wild;
}

std::optional<Scenery> sceneryAt(const Planet& planet, Cell cell) {
    for (const Pad& pad : planet.pads)
        if (pad.covers(cell))
            return holdsRocket(pad, cell) ? std::optional{Scenery::Rocket} : std::nullopt;

    const std::optional<Scenery> planned = plannedFor(planet, cell);
    if (!planned || distanceFromPads(planet, cell.centre()) < planet.land.apron / 4)
        return std::nullopt;
    return bedAt(planet, cell.centre()) > Length{} ? planned : std::nullopt;
}

} // namespace twinwake::surface
