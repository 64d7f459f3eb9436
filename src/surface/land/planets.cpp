#include "twinwake/surface/planet.hpp"

namespace twinwake::surface {
namespace {

/// What sets one climate's planets apart. Heights are in hundredths of a tile.
struct Habitat {
    int lowestLift{}, highestLift{};
    int relief{};                    ///< The height of its largest waves.
    int woods{};                     ///< Districts in 256.
    bool arable{};                   ///< Whether anything can be farmed in the open.
    std::array<Scenery, 8> wildlife; ///< Woods are made of the first four.
};

constexpr auto habitats = [] {
    using enum Scenery;
    Table<Climate, Habitat> table;
    table[Climate::Temperate] = {
        40, 170,  100,
        70, true, {SmallTree, TallTree, SmallTree, Fir, SmallTree, TallTree, Fir, Boulder}};
    table[Climate::Tropical] = {
        -70, 60, 95, 110, true, {Palm, Palm, Palm, TallTree, Palm, SmallTree, Palm, Gazebo}};
    table[Climate::Autumnal] = {
        60,  190,  110,
        100, true, {TallTree, SmallTree, TallTree, Fir, SmallTree, TallTree, Toadstool, Boulder}};
    table[Climate::Desert] = {
        170, 280, 85, 20, true, {Cactus, Cactus, Palm, Cactus, Boulder, Boulder, Cactus, Boulder}};
    table[Climate::Frozen] = {20, 170,   125,
                              60, false, {Fir, Fir, Fir, Fir, Boulder, Crystal, Fir, Boulder}};
    table[Climate::Volcanic] = {
        80, 200,   140,
        25, false, {Boulder, Crystal, Boulder, Boulder, Boulder, Cactus, Crystal, Boulder}};
    table[Climate::Fungal] = {
        0,  130,  90,
        90, true, {Toadstool, Toadstool, Toadstool, Palm, Toadstool, SmallTree, Toadstool, Cactus}};
    table[Climate::Crystalline] = {
        30, 180,   130,
        45, false, {Crystal, Crystal, Crystal, Crystal, Boulder, Crystal, Boulder, Crystal}};
    return table;
}();

Climate climateOf(const galaxy::System& system, Random& random) {
    using enum Climate;
    constexpr std::array farming{Temperate, Temperate, Tropical, Tropical,
                                 Autumnal,  Autumnal,  Fungal,   Desert};
    constexpr std::array industrial{Temperate, Desert,   Frozen,      Frozen,
                                    Volcanic,  Volcanic, Crystalline, Fungal};
    return random.pick(isAgricultural(system.economy) ? farming : industrial);
}

std::array<Scenery, 4> buildingsOf(const galaxy::System& system) {
    using enum Scenery;
    const bool advanced = system.techLevel >= 9;
    if (isAgricultural(system.economy))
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

Planet landerPlanet(std::uint64_t seed) {
    using enum Scenery;
    return {.seed = seed,
            .waves = {{1, -2, tile},
                      {4, 3, tile},
                      {-5, 3, tile},
                      {7, 5, tile},
                      {5, 11, tile / 2},
                      {10, 7, tile / 2}},
            .lift = tiles(5, 16),
            .climate = Climate::Classic,
            .wildlife = {SmallTree, SmallTree, SmallTree, TallTree, TallTree, Fir, Gazebo, House}};
}

Planet planetOf(const galaxy::System& system) {
    const galaxy::Seed& seed = system.seed;
    Random random =
        Random::stream((std::uint64_t{seed.a} << 32) | (std::uint64_t{seed.b} << 16) | seed.c);
    Planet planet{.seed = random.next(), .apron = tiles(9)};
    planet.climate = climateOf(system, random);
    const Habitat& habitat = habitats[planet.climate];

    // Continents, then hills, then the knolls that give a coast its bays.
    const Length relief = tiles(habitat.relief, 100);
    for (const int cycles : {2, 4, 5, 7})
        planet.waves.add(randomWave(random, cycles, relief));
    for (const int cycles : {10, 13})
        planet.waves.add(randomWave(random, cycles, relief / 2));
    for (const int cycles : {21, 30})
        planet.waves.add(randomWave(random, cycles, relief / 6));
    planet.lift = tiles(random.between(habitat.lowestLift, habitat.highestLift), 100);

    const bool farming = isAgricultural(system.economy);
    planet.woods = {habitat.woods};
    planet.farms = {farming && habitat.arable ? 60 : 0};
    planet.towns = {farming ? 6 + system.population / 4 : 14 + system.population / 2};
    planet.wildlife = habitat.wildlife;
    planet.buildings = buildingsOf(system);
    return planet;
}

} // namespace twinwake::surface
