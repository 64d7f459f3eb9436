#include "programs.hpp"
#include "ships/colour_text.hpp"
#include "ships/listing.hpp"
#include "ships/releases.hpp"
#include "ships/solid.hpp"
#include "twinwake/storage/ships.hpp"

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

namespace twinwake::legacy {
namespace {

using nlohmann::json;

std::string sampleBytes(const std::string& file) {
    return readFile(test::reference("ship-files/" + file), megabyte);
}

json expectedOfSamples() {
    return json::parse(sampleBytes("expected.json"));
}

json described(Counts counts, Index gun, std::span<const Whole> points) {
    json ship{{"vertices", counts.vertices}, {"edges", counts.edges}, {"faces", counts.faces}};
    ship["gun"] = gun;
    for (const Whole point : points)
        ship["points"].push_back({point.x, point.y, point.z});
    return ship;
}

json described(std::span<const FaceRing> rings) {
    json list = json::array();
    for (const auto& [face, ring] : rings)
        list.push_back({{"face", face}, {"ring", ring}});
    return list;
}

json described(const Blueprint& blueprint) {
    const Solid solid = recoverSolid(blueprint);
    json ship = described(blueprint.counts(), blueprint.gunVertex(), blueprint.points);
    ship["borrowed"] = blueprint.borrowed;
    ship["hull"] = described(solid.hull);
    ship["decals"] = described(solid.decals);
    ship["sheets"] = solid.sheets;
    ship["lines"] = solid.lines;
    return ship;
}

json described(const TextShip& text) {
    json ship = described(text.counts, text.gun, text.points);
    ship["lines"] = text.lines;
    ship["crossed"] = ship["reversed"] = json::array();
    for (const Shade shade : text.palette)
        ship["palette"].push_back({shade.hue, shade.lightness, shade.saturation});
    for (const TextPolygon& polygon : text.polygons) {
        json entry{{"face", polygon.face}, {"colour", polygon.colour}, {"ring", polygon.ring}};
        if (polygon.decalOn) entry["decal_on"] = *polygon.decalOn;
        if (polygon.twoSided) entry["two_sided"] = true;
        ship["polygons"].push_back(entry);
        if (polygon.crossed)
            ship["crossed"].push_back(polygon.face);
        else if (polygon.winding == Winding::Inward)
            ship["reversed"].push_back(polygon.face);
    }
    return ship;
}

template <class Ship>
void checkSample(const std::string& file, const Haul<Ship>& haul) {
    INFO(file);
    json ships;
    for (const Ship& ship : haul.ships)
        ships[ship.name] = described(ship);
    CHECK(json::diff(ships, expectedOfSamples()[file]["ships"]).dump() == "[]");
}

} // namespace

TEST_CASE("every sample's ships are read, repaired and made solid as expected" *
          doctest::skip(!test::haveReference())) {
    checkSample("colour.txt", readColourText(sampleBytes("colour.txt")));
    checkSample("listing.asm", blueprintsInListing(sampleBytes("listing.asm")));
    for (const std::string file : {"kite.bin", "set.bin", "table.bin"})
        checkSample(file, blueprintsInFile(sampleBytes(file), "kite"));
    for (const std::string file : {"disc.ssd", "scrambled.ssd"})
        checkSample(file, blueprintsOnDisc(filesOnDisc(sampleBytes(file), 1)));
    checkSample("tape.dsd", blueprintsOnDisc(filesOnDisc(sampleBytes("tape.dsd"), 2)));
}

TEST_CASE("every sample imports with the expected totals, and loads again" *
          doctest::skip(!test::haveReference())) {
    const json samples = expectedOfSamples();
    for (const auto& sample : samples.items()) {
        INFO(sample.key());
        const test::Today today;
        const auto haul =
            storage::importShips(today.library, *today.content,
                                 std::array{test::reference("ship-files/" + sample.key())});

        std::map<std::string, std::size_t> totals{{"ships", haul.ships.size()}};
        for (const ImportedShip& ship : haul.ships) {
            totals["vertices"] += ship.counts.vertices;
            totals["edges"] += ship.counts.edges;
            totals["faces"] += ship.counts.faces;
        }
        json rejected = json::array();
        for (const Rejection& rejection : haul.rejected)
            rejected.push_back(rejection.name);
        CHECK(json(totals).dump() == sample.value()["totals"].dump());
        CHECK(rejected.dump() == sample.value()["rejected"].dump());

        const auto stored = storage::storedShips(today.library);
        CHECK(stored.size() == haul.ships.size());
        for (const storage::StoredShip& ship : stored) {
            INFO(ship.name);
            REQUIRE(ship.problem == "");
            // Decals are found again from geometry alone, so none may have been lost on the way.
            const json decals = sample.value()["ships"][ship.name].value("decals", json::array());
            CHECK(ship.mesh->decals.size() >= decals.size());
        }
    }
}

} // namespace twinwake::legacy
