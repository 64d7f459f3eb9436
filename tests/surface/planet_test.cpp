#include "flying.hpp"

#include <doctest/doctest.h>

#include <cmath>
#include <numbers>
#include <set>

namespace twinwake::surface {

TEST_CASE("the game's own landscape has land, sea and plenty to shoot") {
    const Census census = censusOf(defaultPlanet(test::standard().surface));
    CHECK(census.sea > 65536 / 5);
    CHECK(census.sea < 65536 / 2);
    CHECK(census.objects > 1000);
    CHECK(census.kinds[Scenery::Rocket] == 3);
}

TEST_CASE("the ground is the sum of its waves, and it wraps round") {
    const Planet planet = {
        .land = {.waves = {{3, -2, tiles(2)}, {0, 11, tile / 2, 40}}, .lift = tile / 4}};
    const auto s = [](double t) { return std::sin(2 * std::numbers::pi * t / 256); };
    Random random{7};
    for (int i = 0; i < 500; ++i) {
        const Vector place{
            random.between(tiles(8), circumference), {}, random.between(Length{}, circumference)};
        const double x = inTiles(place.x);
        const double z = inTiles(place.z);
        const double expected = 0.25 + 2 * s(3 * x - 2 * z) + s(11 * z + 40) / 2;
        CHECK(std::abs(inTiles(bedAt(planet, place)) - expected) < 1e-4);
        CHECK(bedAt(planet, place + Vector{-circumference, {}, circumference}) ==
              bedAt(planet, place));
    }
}

TEST_CASE("all 2,048 planets differ, and each has a level pad with no cliff round it") {
    std::set<std::pair<std::int64_t, std::int64_t>> landscapes;
    std::set<Climate> climates;
    int cliffs = 0;
    for (int number = 1; number <= galaxy::galaxyCount; ++number) {
        for (const galaxy::System& system : test::standard().chart.systemsOf(number)) {
            const Planet planet = planetOf(system, test::standard().surface);
            landscapes.emplace(bedAt(planet, Cell{90, 40}.corner()).raw,
                               bedAt(planet, Cell{10, 170}.corner()).raw);
            climates.insert(planet.land.climate);
            for (const Cell cell : {Cell{4, 4}, {255, 4}, {9, 4}, {4, 255}, {9, 9}})
                cliffs += abs(bedAt(planet, cell.corner()) - padHeight) > tiles(1, 3) ? 1 : 0;
        }
    }
    CHECK(landscapes.size() == 2048);
    CHECK(climates.size() == countOf<Climate> - 1);
    CHECK(cliffs == 0);
}

TEST_CASE("the economy decides what is built") {
    galaxy::System system{.rural = true, .techLevel = 5, .population = 25};
    const Census rural = censusOf(planetOf(system, test::standard().surface));
    CHECK(rural.kinds[Scenery::Windmill] > 0);
    CHECK(rural.kinds[Scenery::Factory] == 0);

    system.rural = false;
    const Census urban = censusOf(planetOf(system, test::standard().surface));
    CHECK(urban.kinds[Scenery::Windmill] == 0);
    CHECK(urban.kinds[Scenery::Factory] > 50);
}

TEST_CASE("when too much has been wrecked to remember, the oldest is rebuilt") {
    Wrecks wrecks;
    for (int index = 0; index <= 1024; ++index)
        wrecks.add(Cell::at(index, index / tilesRound));
    CHECK_FALSE(wrecks.has({0, 0}));
    CHECK(wrecks.has({1, 0}));
    CHECK(wrecks.has({0, 4}));
}

TEST_CASE("the way between two places is the short way round") {
    CHECK(wayBetween(Cell{250, 3}.corner(), Cell{2, 254}.corner()) ==
          Vector{tiles(8), {}, -tiles(5)});
    CHECK(Cell::under({-tile / 2, {}, tiles(257)}) == Cell{255, 1});
}

} // namespace twinwake::surface
