#include "twinwake/surface/rules.hpp"

namespace twinwake::surface {
namespace {

std::array<Scenery, 4> buildingsOf(const galaxy::System& system) {
    using enum Scenery;
    const bool advanced = system.techLevel >= 9;
    if (system.rural)
        return {House, House, advanced ? Dome : House, system.techLevel >= 6 ? Gazebo : Barn};
    return {Factory, Tower, advanced ? Tower : House, advanced ? Dome : Factory};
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
    Random random = Random::stream(system.seed.bits());
    Planet planet{.seed = random.next(), .land = {.apron = tiles(9)}};
    Land& land = planet.land;
    land.climate =
        random.pick(system.rural ? rules.planets.ruralClimates : rules.planets.urbanClimates);
    const Habitat& habitat = rules.climates[land.climate];

    // Continents, then hills, then the knolls that give a coast its bays.
    const Length relief = tiles(habitat.relief, 100);
    for (const int cycles : {2, 4, 5, 7})
        land.waves.add(randomWave(random, cycles, relief));
    for (const int cycles : {10, 13})
        land.waves.add(randomWave(random, cycles, relief / 2));
    for (const int cycles : {21, 30})
        land.waves.add(randomWave(random, cycles, relief / 6));
    land.lift = tiles(random.between(habitat.lift[0], habitat.lift[1]), 100);

    land.woods = habitat.woods;
    land.farms = {system.rural && habitat.arable ? 60 : 0};
    land.towns = {system.rural ? 6 + system.population / 4 : 14 + system.population / 2};
    land.wildlife = habitat.wildlife;
    land.buildings = buildingsOf(system);
    return planet;
}

} // namespace twinwake::surface
