#include "flying.hpp"

#include <doctest/doctest.h>

#include <cmath>
#include <numbers>
#include <set>

namespace twinwake::surface {

TEST_CASE("the game's own landscape has land, sea, and each thing in its element") {
    Census census = censusOf(defaultPlanet(test::standard().surface));
    CHECK(census.sea > 65536 / 5);
    CHECK(census.sea < 65536 / 2);
    CHECK(census.objects > 1000);
    CHECK(census.kinds["watch_house"] == 1);
    for (const char* id : {"quay", "smack", "kelp_line"}) {
        CHECK(census.kinds[id] > 20);
        CHECK(census.afloat[id] == census.kinds[id]);
    }
    CHECK(census.kinds["cottage"] > 20);
    CHECK(census.afloat["cottage"] == 0);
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

TEST_CASE("all the planets differ, and each has a level pad with no cliff round it") {
    std::set<std::pair<std::int64_t, std::int64_t>> landscapes;
    std::set<Ref<Climate>> climates;
    int cliffs = 0;
    for (int number = 1; number <= test::standard().chart.galaxyCount; ++number) {
        for (const galaxy::System& system : test::standard().chart.systemsOf(number)) {
            const Planet planet = planetOf(system, test::standard().surface);
            landscapes.emplace(bedAt(planet, Cell{90, 40}.corner()).raw,
                               bedAt(planet, Cell{10, 170}.corner()).raw);
            climates.insert(planet.land.climate);
            for (const Cell cell : {Cell{4, 4}, {255, 4}, {9, 4}, {4, 255}, {9, 9}})
                cliffs += abs(bedAt(planet, cell.corner()) - padHeight) > tiles(1, 3) ? 1 : 0;
        }
    }
    CHECK(landscapes.size() == test::standard().chart.systems.size());
    CHECK(climates.size() == test::standard().surface.climates.size());
    CHECK(cliffs == 0);
}

TEST_CASE("every planet has a harbour beyond its pad, and lookouts that keep clear of both") {
    const Rules& rules = test::standard().surface;
    for (int index = 0; index < 64; ++index) {
        CAPTURE(index);
        const Planet planet = planetOf(test::standard().chart[{1, index}], rules);
        CHECK(bedAt(planet, Cell{4, 18}.centre()) < -tile);
        CHECK(landUseAt(planet, {4, 18}) == LandUse::Town);
        int lookouts = 0;
        for (std::int64_t district = 0; district < std::int64_t{32} * 32; ++district) {
            const auto cell = lookoutIn(planet, Cell::at(district * 8, district / 32 * 8));
            if (!cell) continue;
            const Vector way = wayBetween(planet.pads[0].centre(), cell->centre());
            if (rules.scenery[sceneryAt(planet, *cell).value()].owner == Owner::Wreckers &&
                landUseAt(planet, *cell) != LandUse::Town && !within(way, tiles(18)))
                ++lookouts;
            else
                FAIL_CHECK("a lookout is out of place");
        }
        CHECK(lookouts > 100);
    }
}

TEST_CASE("a pack adds a climate, and a tree that grows in it") {
    const game::Content& content = test::withPack(R"([scenery.monkey_puzzle]
                                                     like = "windthorn"
                                                     [climates.upland]
                                                     like = "temperate"
                                                     scenery.wood = ["monkey_puzzle"]
                                                     [surface]
                                                     rural_climates = ["upland"])");
    const Planet planet = planetOf(galaxy::System{.rural = true}, content.surface);
    CHECK(content.surface.climates[planet.land.climate].id == "upland");
    CHECK(censusOf(planet, content.surface).kinds["monkey_puzzle"] > 200);
}

TEST_CASE("the economy decides what is built") {
    galaxy::System system{.rural = true, .techLevel = 5, .population = 25};
    Census rural = censusOf(planetOf(system, test::standard().surface));
    CHECK(rural.kinds["keel_house"] > 0);
    CHECK(rural.kinds["warehouse"] == 0);

    system.rural = false;
    Census urban = censusOf(planetOf(system, test::standard().surface));
    CHECK(urban.kinds["keel_house"] == 0);
    CHECK(urban.kinds["warehouse"] > 50);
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
