#include "model/shapes.hpp"
#include "programs.hpp"
#include "samples.hpp"
#include "ships/foreign_ships.hpp"
#include "support/content.hpp"
#include "twinwake/math/random.hpp"
#include "twinwake/storage/ships.hpp"

#include <doctest/doctest.h>
#include <glm/geometric.hpp>

namespace twinwake::legacy {
namespace {

Haul<ImportedShip> imported(const model::ShipFile& file) {
    const auto nameFor = [](std::string_view written) { return converters().shipName(written); };
    return model::importShips(file, {shipsInForeignFile, nameFor});
}

std::string sampleShip(double length = 200) {
    return test::bytesOf(test::pyramidBlueprint(length));
}

/// "viper 200, mamba rejected": each ship with how far forward its tip is.
std::string summaryOf(std::string_view file, const std::string& bytes) {
    const Haul<ImportedShip> haul = imported({file, bytes});
    std::string summary;
    for (const ImportedShip& ship : haul.ships)
        summary +=
            ", " + ship.name + " " + std::to_string(static_cast<int>(ship.shape.vertices[4].z));
    for (const Rejection& rejection : haul.rejected)
        summary += ", " + rejection.name + " rejected";
    return summary.substr(2);
}

std::string discRelease() {
    Blueprint dodo = test::pyramidBlueprint(50);
    dodo.normals.resize(12);
    const std::string first = test::tableOf(
        0x5600, 93, {{1, ""}, {2, sampleShip(10)}, {16, sampleShip(20)}, {18, "broken"}});
    const std::string second =
        test::tableOf(0x5600, 93, {{1, ""}, {2, test::bytesOf(dodo)}, {16, sampleShip(30)}});
    const std::string decoy = test::tableOf(0x5600, 93, {{1, ""}, {20, sampleShip()}});
    const std::string loader =
        test::xored(std::string(70'000, 'x') + sampleShip(40), [](std::size_t) { return 0xA5; });
    return test::discOf({{"$.LOADER", 0, loader},
                         {"d.mob", 0x5600, second},
                         {"D.MOA", 0x5600, first},
                         {"D.MOQ", 0x5600, decoy}});
}

} // namespace

using test::cassetteTable;
using test::sampleListing;

TEST_CASE("the disc release: files in alphabetical order, both stations, the loader's missile") {
    CHECK(summaryOf("Elite.SSD", discRelease()) ==
          "coriolis 10, viper 20, dodo 50, missile 40, mamba rejected");
}

TEST_CASE("the Second Processor release is found whether or not it is scrambled") {
    std::string table = test::tableOf(0xD000, 102, {{1, sampleShip(10)}, {33, sampleShip(20)}});
    table.replace(2 * std::size_t{31}, 2, table.substr(2 * std::size_t{32}, 2));
    // The second ship straddles the address at which scrambling stops.
    const std::string plain = std::string(0xA000 - 0x1000 - 300, '\x66') + table;
    const std::string scrambled = test::xored(
        plain, [](std::size_t at) { return at >= 0x300 && at < 0x9000 ? (at & 0xFF) ^ 0x75 : 0; });
    for (const std::string& file : {plain, scrambled}) {
        CHECK(summaryOf("p.code", file) == "missile 10, cougar 20");
        CHECK(summaryOf("a.ssd", test::discOf({{"P.CODE", 0x1000, file}})) ==
              "missile 10, cougar 20");
    }
}

TEST_CASE("the cassette release, with its files on the two sides of a disc") {
    std::string loader(0x1086, '\x5A');
    loader.replace(0xB00, sampleShip().size(),
                   test::xored(sampleShip(30), [](std::size_t) { return 0x5A; }));
    const std::string code = test::xored(std::string(3000, '\0') + cassetteTable(),
                                         [](std::size_t at) { return at - 0x28; });
    std::array sides{test::discOf({{"$.ELTdata", 0, loader}}),
                     test::discOf({{"$.ELTcode", 0, code}})};
    std::string image;
    for (const std::size_t track : {0, 2560})
        for (std::string& side : sides)
            image += (side + std::string(5120, '\0')).substr(track, 2560);
    CHECK(summaryOf("tape.dsd", image) == "thargon 10, escape_pod 20, python 30");
}

TEST_CASE("a raw file is a table, or else one blueprint named after the file") {
    CHECK(summaryOf("ships", test::tableOf(0x5600, 93, {{1, ""}, {19, sampleShip()}})) ==
          "krait 200");
    CHECK(summaryOf("My Kite.BIN", sampleShip()) == "my_kite 200");
    CHECK(summaryOf("Cobra Mk III.bin", sampleShip()) == "cobra_mk_3 200");
}

TEST_CASE("a listing: macros, later branches and code are skipped, and edges are borrowed") {
    const std::string listing = sampleListing();
    for (const std::string& variant :
         {listing, "\xEF\xBB\xBF" + test::replaced(listing, "\n", " \r\n\r\n"),
          test::replaced(test::replaced(listing, " ", "\t"), "\\", ";")}) {
        CHECK(summaryOf("a.asm", variant) == "thargon 30, canister 40, mamba rejected");
        const auto ships = imported({"a.asm", variant}).ships;
        CHECK(ships[0].counts == Counts{9, 12, 5});
        CHECK(ships[1].counts == Counts{9, 12, 6});
        CHECK(ships[1].shape.gun == glm::vec3{0, 0, 60});
    }
}

TEST_CASE("a blueprint is drawn for our nearest hull, in that hull's colours") {
    const test::Today today;
    const auto file = today.folder.write("Mamba.bin", sampleShip());
    CHECK(importShips(today.library, *today.content, std::array{file}).ships.at(0).name == "mamba");
    const auto gig = test::ref<flight::Hull>("gig");
    const model::Mesh ours = packedShips(today.library, *today.content)[gig];
    const model::Mesh mamba = loadShips(today.library, *today.content).library[gig];
    CHECK(mamba.faces.size() == 5);
    for (const model::Polygon& face : mamba.faces)
        CHECK(std::ranges::any_of(ours.faces, [&](const model::Polygon& own) {
            return glm::distance(own.paint.colour, face.paint.colour) < 1.0F / 255;
        }));
    CHECK(mamba.decals.at(0).paint.glows);
}

TEST_CASE("any name is made safe for a file, and different names stay different") {
    std::vector<std::string> seen;
    for (const std::string& name : std::vector<std::string>{
             "../../evil", "/evil", "C:\\evil", "evil", "..", "NUL", std::string(300, 'a')}) {
        const std::string safe =
            imported({"a.txt", test::replaced(test::pyramidText, "DART", name)}).ships.at(0).name;
        CHECK(safe.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") == std::string::npos);
        CHECK(safe.size() < 50);
        CHECK(safe != "nul");
        CHECK(std::ranges::count(seen, safe) == 0);
        seen.push_back(safe);
    }
}

TEST_CASE("a file with no ships, or too many, is refused with the reason") {
    const auto import = [](std::string_view name, const std::string& bytes) {
        return imported({name, bytes}).ships.size();
    };
    for (const char* name : {"a.txt", "a.asm", "a.ssd", "a.dsd"})
        CHECK_THROWS_WITH(import(name, "nothing to see"), "holds no ships");
    CHECK_THROWS_AS(import("a.bin", ""), ShapeError);
    CHECK_THROWS_WITH(import("a.txt", test::replaced(test::pyramidText, "&32", "&")),
                      "holds no sound ships: dart: line 11: \"&-2\" is not a number");
    std::string many;
    for (std::size_t i = 0; i <= maxShipsInFile; ++i)
        many += ":\nname\n";
    CHECK_THROWS_WITH(import("a.txt", many), "is over the limit of 256 ships");
}

TEST_CASE("a damaged file of any format is refused, or gives shapes that can be stored") {
    const std::string shipFile = test::tableOf(0x5600, 93, {{1, ""}, {2, sampleShip()}});
    const std::vector<std::pair<std::string, std::string>> samples{
        {"a.txt", test::pyramidText},
        {"a.asm", sampleListing()},
        {"a.bin", sampleShip()},
        {"b.bin", cassetteTable()},
        {"a.ssd", test::discOf({{"D.MOA", 0, shipFile}})}};
    Random random{3};
    int accepted = 0;
    int refused = 0;
    for (int trial = 0; trial < 600; ++trial) {
        auto [name, bytes] = random.pick(samples);
        for (int damage = random.between(1, 4); damage > 0; --damage) {
            const char other = random.pick(bytes);
            bytes[random.below(static_cast<int>(bytes.size()))] = other;
        }
        try {
            for (const ImportedShip& ship : imported({name, bytes}).ships) {
                const model::ObjText text = writeObj(ship.shape, "a.mtl");
                CHECK_NOTHROW(static_cast<void>(buildMesh(test::shapeFromObj(text.obj, text.mtl))));
                ++accepted;
            }
        } catch (const ShapeError&) {
            ++refused;
        }
    }
    CHECK(accepted > 100);
    CHECK(refused > 100);
}

} // namespace twinwake::legacy
