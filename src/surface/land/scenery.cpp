#include "land/apron.hpp"
#include "twinwake/surface/planet.hpp"

namespace twinwake::surface {
namespace {

constexpr std::uint64_t streamsOfCells = std::uint64_t{tilesRound} * tilesRound;
constexpr std::uint64_t firstDistrictStream = streamsOfCells;
constexpr std::uint64_t firstCoastStream = 2 * streamsOfCells;
constexpr std::uint64_t firstLookoutStream = 3 * streamsOfCells;

/// A district whose middle is this near to sea level is on a coast.
constexpr Length coastalBand = tiles(3, 5);
/// Only boats are found where the sea is deeper.
constexpr Length deepestFooting = tiles(11, 10);
constexpr Length deepestMooring = tiles(2);
constexpr Length leastDraught = tiles(1, 6);
/// Out of reach of a craft that is parked.
constexpr Length lookoutsKeepOff = tiles(14);

Cell districtOf(Cell cell) {
    return Cell::at(cell.x / districtSize, cell.z / districtSize);
}

std::optional<Ref<Scenery>> fixtureAt(const Planet& planet, Cell cell) {
    for (const Pad& pad : planet.pads)
        for (const Fixture& fixture : planet.layout.fixtures)
            if (Cell::at(pad.corner.x + fixture.x, pad.corner.z + fixture.z) == cell)
                return fixture.scenery;
    return std::nullopt;
}

/// The cell that a district's lookout would be in.
std::optional<Cell> plannedLookout(const Planet& planet, Cell cell) {
    const Cell district = districtOf(cell);
    Random random = Random::stream(planet.seed, firstLookoutStream + district.index());
    if (!random.chance(planet.layout.lookouts)) return std::nullopt;
    const int x = random.between(2, districtSize - 3);
    const int z = random.between(2, districtSize - 3);
    return Cell::at(district.x * districtSize + x, district.z * districtSize + z);
}

/// Buildings and boats are wider than a cell, so they take every other one.
bool isPlot(Cell cell) {
    return cell.x % 2 == 1 && cell.z % 2 == 1;
}

std::optional<Site> siteOnLand(LandUse use, Cell cell) {
    if (use == LandUse::Wild || use == LandUse::Kelp) return Site::Wild;
    if (use == LandUse::Wood) return Site::Wood;
    if (!isPlot(cell)) return std::nullopt;
    return use == LandUse::Farm ? Site::Farm : Site::Town;
}

/// A town's streets run on into the sea as quays, and kelp is grown on lines.
std::optional<Site> siteAtSea(LandUse use, Cell cell) {
    if (use == LandUse::Kelp) return cell.x % 2 == 0 ? std::optional{Site::Kelp} : std::nullopt;
    if (use != LandUse::Town) return Site::Shallows;
    if (cell.x % streetSpacing == 0) return Site::Quay;
    return isPlot(cell) ? std::optional{Site::Mooring} : std::nullopt;
}

bool suitsDepth(Site site, Length depth) {
    if (site == Site::Mooring) return depth > leastDraught && depth < deepestMooring;
    return depth < deepestFooting && (site == Site::Quay || depth > leastDraught);
}

std::optional<Ref<Scenery>> drawnFor(const Planet& planet, std::optional<Site> site, Cell cell) {
    if (!site || planet.layout.oneIn[*site] == 0 || planet.land.scenery[*site].empty())
        return std::nullopt;
    Random random = Random::stream(planet.seed, cell.index());
    if (random.below(planet.layout.oneIn[*site]) != 0) return std::nullopt;
    return random.pick(planet.land.scenery[*site]);
}

} // namespace

LandUse landUseAt(const Planet& planet, Cell cell) {
    if (reachIntoBasin(planet, cell.centre(), planet.layout.basin * 5 / 4)) return LandUse::Town;

    const Cell district = districtOf(cell);
    Random coast = Random::stream(planet.seed, firstCoastStream + district.index());
    const bool harbour = coast.chance(planet.layout.harbours);
    if (harbour || coast.chance(planet.layout.kelp)) {
        const Vector middle = district.centre() * districtSize;
        if (abs(bedAt(planet, middle)) < coastalBand)
            return harbour ? LandUse::Town : LandUse::Kelp;
    }

    Random random = Random::stream(planet.seed, firstDistrictStream + district.index());
    if (random.chance(planet.land.towns)) return LandUse::Town;
    if (random.chance(planet.land.farms)) return LandUse::Farm;
    return random.chance(planet.land.woods) ? LandUse::Wood : LandUse::Wild;
}

std::optional<Cell> lookoutIn(const Planet& planet, Cell cell) {
    const std::optional<Cell> planned = plannedLookout(planet, cell);
    if (!planned || distanceFromPads(planet, planned->centre()) < lookoutsKeepOff ||
        landUseAt(planet, *planned) == LandUse::Town || !drawnFor(planet, Site::Lookout, *planned))
        return std::nullopt;
    return planned;
}

std::optional<Ref<Scenery>> sceneryAt(const Planet& planet, Cell cell) {
    const Length fromPads = distanceFromPads(planet, cell.centre());
    if (fromPads < tiles(padSize))
        if (const auto fixture = fixtureAt(planet, cell)) return fixture;
    if (fromPads < planet.land.apron / 4) return std::nullopt;
    if (plannedLookout(planet, cell) == cell && lookoutIn(planet, cell))
        return drawnFor(planet, Site::Lookout, cell);

    // Most cells would be bare either way, and that is quicker to learn than their height.
    const LandUse use = landUseAt(planet, cell);
    const std::optional<Site> wetSite = siteAtSea(use, cell);
    const auto ashore = drawnFor(planet, siteOnLand(use, cell), cell);
    const auto afloat = drawnFor(planet, wetSite, cell);
    if (!ashore && !afloat) return std::nullopt;
    const Length bed = bedAt(planet, cell.centre());
    if (bed > Length{}) return ashore;
    return wetSite && suitsDepth(*wetSite, -bed) ? afloat : std::nullopt;
}

} // namespace twinwake::surface
