#include "flying.hpp"

#include <doctest/doctest.h>

#include <cmath>
#include <numbers>
#include <set>

namespace twinwake::surface {
namespace {

struct Census {
    int sea{}, objects{};
    double highest{};
    Table<Scenery, int> kinds;
};

Census censusOf(const Planet& planet) {
    Census census;
    for (int index = 0; index < tilesRound * tilesRound; ++index) {
        const Cell cell = Cell::at(index, index / tilesRound);
        const Length height = heightAt(planet, cell.corner());
        census.sea += height == Length{} ? 1 : 0;
        census.highest = std::max(census.highest, inTiles(height));
        if (const auto scenery = sceneryAt(planet, cell)) {
            ++census.objects;
            ++census.kinds[*scenery];
        }
    }
    return census;
}

} // namespace

TEST_CASE("Lander's landscape has the heights measured in the original, to 0.002 of a tile") {
    struct Sample {
        int x, z;
        double height;
    };
    for (const Sample s : {Sample{4, 4, 2},
                           {8, 4, 2.194},
                           {4, 8, 2.536},
                           {10, 0, 2.223},
                           {20, 30, 0},
                           {128, 128, 0.312},
                           {255, 4, 1.630}}) {
        CAPTURE(s.x);
        CAPTURE(s.z);
        const double height = inTiles(heightAt(landerPlanet(1), Cell::at(s.x, s.z).corner()));
        CHECK(std::abs(height - s.height) < 0.002);
    }
}

TEST_CASE("between the corners it follows the formula, and it wraps round") {
    const Planet planet = landerPlanet(1);
    const auto s = [](double t) { return std::sin(2 * std::numbers::pi * t / 256); };
    Random random{7};
    for (int i = 0; i < 500; ++i) {
        const Vector place{
            random.between(tiles(8), circumference), {}, random.between(Length{}, circumference)};
        const double x = inTiles(place.x);
        const double z = inTiles(place.z);
        const double expected = 0.3125 + s(x - 2 * z) + s(4 * x + 3 * z) + s(3 * z - 5 * x) +
                                s(7 * x + 5 * z) + s(5 * x + 11 * z) / 2 + s(10 * x + 7 * z) / 2;
        CHECK(std::abs(inTiles(bedAt(planet, place)) - expected) < 1e-4);
        CHECK(bedAt(planet, place + Vector{-circumference, {}, circumference}) ==
              bedAt(planet, place));
    }
}

TEST_CASE("Lander's world is 42% sea, with about 1,170 objects and three rockets") {
    const Census census = censusOf(landerPlanet(5));
    CHECK(census.sea / 65536.0 == doctest::Approx(0.42).epsilon(0.01));
    CHECK(std::abs(census.highest - 5.23) < 0.02);
    CHECK(std::abs(census.objects - 1170) < 110);
    CHECK(std::abs(census.kinds[Scenery::SmallTree] - census.objects * 3 / 8) < 60);
    CHECK(census.kinds[Scenery::Rocket] == 3);
    CHECK(sceneryAt(landerPlanet(5), {7, 3}) == Scenery::Rocket);
}

TEST_CASE("all 2,048 planets differ, and each has a level pad with no cliff round it") {
    std::set<std::pair<std::int64_t, std::int64_t>> landscapes;
    std::set<Climate> climates;
    int cliffs = 0;
    for (int number = 1; number <= galaxy::galaxyCount; ++number) {
        for (const galaxy::System& system : galaxy::systemsOf(number)) {
            const Planet planet = planetOf(system);
            landscapes.emplace(bedAt(planet, Cell{90, 40}.corner()).raw,
                               bedAt(planet, Cell{10, 170}.corner()).raw);
            climates.insert(planet.climate);
            for (const Cell cell : {Cell{4, 4}, {255, 4}, {9, 4}, {4, 255}, {9, 9}})
                cliffs += abs(bedAt(planet, cell.corner()) - padHeight) > tiles(1, 3) ? 1 : 0;
        }
    }
    CHECK(landscapes.size() == 2048);
    CHECK(climates.size() == countOf<Climate> - 1);
    CHECK(cliffs == 0);
}

TEST_CASE("the economy decides what is built") {
    galaxy::System system = galaxy::systemAt(galaxy::lave);
    const Census rural = censusOf(planetOf(system));
    CHECK(rural.kinds[Scenery::Windmill] > 0);
    CHECK(rural.kinds[Scenery::Factory] == 0);

    system.economy = galaxy::Economy::RichIndustrial;
    const Census urban = censusOf(planetOf(system));
    CHECK(urban.kinds[Scenery::Windmill] == 0);
    CHECK(urban.kinds[Scenery::Factory] > 50);
}

TEST_CASE("the way between two places is the short way round") {
    CHECK(wayBetween(Cell{250, 3}.corner(), Cell{2, 254}.corner()) ==
          Vector{tiles(8), {}, -tiles(5)});
    CHECK(Cell::under({-tile / 2, {}, tiles(257)}) == Cell{255, 1});
}

} // namespace twinwake::surface
