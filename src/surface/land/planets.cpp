#include "twinwake/surface/rules.hpp"

namespace twinwake::surface {
namespace {

void fillGaps(SceneryBySite& scenery, const SceneryBySite& usual) {
    for (const Site site : every<Site>)
        if (scenery[site].empty()) scenery[site] = usual[site];
}

/// A wave that repeats about `cycles` times round the planet, running any way.
Wave randomWave(Random& random, int cycles, Length height) {
    const int across = random.between(-cycles, cycles);
    const int along = cycles - std::max(across, -across) / 2 + random.between(0, 1);
    const Length varied = random.between(height * 3 / 4, height * 5 / 4);
    const int phase = random.below(tilesRound);
    return random.below(2) == 0 ? Wave{across, along, varied, phase}
                                : Wave{along, across, varied, phase};
}

} // namespace

Planet planetOf(const galaxy::System& system, const Rules& rules) {
    Random random = Random::stream(system.seed);
    Planet planet{
        .seed = random.next(), .land = {.apron = tiles(9)}, .layout = rules.planets.layout};
    Land& land = planet.land;
    land.climate =
        random.pick(system.rural ? rules.planets.ruralClimates : rules.planets.urbanClimates);
    const Climate& climate = rules.climates[land.climate];

    // Continents, then hills, then the knolls that give a coast its bays.
    const Length relief = tiles(climate.relief, 100);
    for (const int cycles : {2, 4, 5, 7})
        land.waves.add(randomWave(random, cycles, relief));
    for (const int cycles : {10, 13})
        land.waves.add(randomWave(random, cycles, relief / 2));
    for (const int cycles : {21, 30})
        land.waves.add(randomWave(random, cycles, relief / 6));
    land.lift = tiles(random.between(climate.lift[0], climate.lift[1]), 100);

    land.woods = climate.woods;
    land.farms = {system.rural && climate.arable ? 60 : 0};
    land.towns = {system.rural ? 6 + system.population / 4 : 14 + system.population / 2};
    land.scenery = climate.scenery;
    fillGaps(land.scenery, system.rural ? rules.planets.ruralScenery : rules.planets.urbanScenery);
    return planet;
}

Planet planetOf(const Landscape& landscape, std::uint64_t seed, const Rules& rules) {
    Planet planet{seed, landscape.land, rules.planets.layout};
    fillGaps(planet.land.scenery, rules.climates[planet.land.climate].scenery);
    fillGaps(planet.land.scenery, rules.planets.ruralScenery);
    return planet;
}

} // namespace twinwake::surface
