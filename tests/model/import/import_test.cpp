#include "model/shapes.hpp"
#include "support/meshes.hpp"
#include "twinwake/math/random.hpp"

#include <doctest/doctest.h>

namespace twinwake::model {
namespace {

const ImportAids overOurHulls{.patternFor = [](std::string_view name) -> std::optional<Pattern> {
    const Rows<flight::Hull>& hulls = test::standard().flight.hulls;
    const auto hull = hulls.find(name);
    if (!hull) return std::nullopt;
    return Pattern{hulls[*hull], test::ourMeshes()[*hull]};
}};

ImportedShip importedAs(std::string_view name, const std::string& obj) {
    return importShips({.name = "a.obj", .bytes = obj, .newName = name}, overOurHulls).ships.at(0);
}

} // namespace

TEST_CASE("a shape with no colours gets ours: the same hull, a glowing drive, a dark mouth") {
    const Mesh dory = buildMesh(importedAs("dory", test::pyramidObj).shape);
    for (const Polygon& face : dory.faces)
        CHECK(std::ranges::count(test::meshOf("dory").faces, face.paint, &Polygon::paint) > 0);
    CHECK(dory.decals.at(0).paint.glows);

    const Mesh tower = buildMesh(importedAs("Lamp tower", test::pyramidObj).shape);
    CHECK(tower.decals.at(0).paint.colour.x < 0.1F);
}

TEST_CASE("an OBJ in other units, or inside out, is fitted to the hull that it replaces") {
    const ImportedShip tower = importedAs("lamp_tower", test::replaced(test::cubeObj, "20", "1"));
    CHECK(tower.warnings.at(0).text.starts_with("scaled by "));
    CHECK(tower.counts == Counts{8, 12, 6});
    CHECK(tower.shape.vertices[6].y == doctest::Approx(400).epsilon(0.05));
    CHECK(importedAs("cask", test::cubeObj).shape.vertices[6].y == 20);

    const std::string mirrored =
        test::replaced(test::replaced(test::cubeObj, "v -20", "v +20"), "v 20", "v -20");
    CHECK(test::facesOutwards(buildMesh(importedAs("box", mirrored).shape)));
}

TEST_CASE("a great sail does not make a ship seem inside out, whichever way it faces") {
    const std::string sail = test::cubeObj + "v 0 300 -300\nv 0 300 300\nv 300 300 0\n";
    for (const char* face : {"f 9 10 11\n", "f 11 10 9\n"})
        CHECK(importedAs("box", sail + face).shape.facets[0].ring ==
              test::shapeFromObj(test::cubeObj).facets[0].ring);
}

TEST_CASE("any name is made safe for a file, and different names stay different") {
    std::vector<std::string> seen;
    for (const std::string& name : std::vector<std::string>{
             "../../evil", "/evil", "C:\\evil", "evil", "..", "NUL", std::string(300, 'a')}) {
        const std::string safe = importedAs(name, test::cubeObj).name;
        CHECK(safe.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") == std::string::npos);
        CHECK(safe.size() < 50);
        CHECK(safe != "nul");
        CHECK(std::ranges::count(seen, safe) == 0);
        seen.push_back(safe);
    }
}

TEST_CASE("another format's ships are named and painted like any other, or rejected") {
    const ImportAids aids{
        .foreignShips =
            [](const ShipFile& /*file*/) {
                return Haul<ImportedShip>{
                    .ships{{"Old Box", test::shapeFromObj(test::cubeObj)}, {"empty", {}}}};
            },
        .nameFor =
            [](std::string_view name) { return test::replaced(std::string{name}, "Old", "New"); }};
    const Haul<ImportedShip> haul = importShips({"two.dat", ""}, aids);
    REQUIRE(haul.ships.size() == 1);
    CHECK(haul.ships[0].name == "new_box");
    CHECK(haul.ships[0].shape.facets[0].paint);
    CHECK(haul.rejected.at(0).reason == "has no faces or lines");
    CHECK_THROWS_WITH(static_cast<void>(importShips({.name = "two.dat", .newName = "gig"}, aids)),
                      "holds 2 ships, and only one can be called gig");
    CHECK_THROWS_WITH(static_cast<void>(importShips({"two.dat", ""})), "is not an OBJ file");
}

TEST_CASE("a damaged OBJ is refused, or gives a shape that can be stored") {
    Random random{3};
    int imported = 0;
    int refused = 0;
    for (int trial = 0; trial < 300; ++trial) {
        std::string bytes = test::pyramidObj;
        for (int damage = random.between(1, 3); damage > 0; --damage) {
            const char other = random.pick(bytes);
            bytes[random.below(static_cast<int>(bytes.size()))] = other;
        }
        try {
            const ObjText text = writeObj(importedAs("hoy", bytes).shape, "a.mtl");
            CHECK_NOTHROW(static_cast<void>(buildMesh(test::shapeFromObj(text.obj, text.mtl))));
            ++imported;
        } catch (const ShapeError&) {
            ++refused;
        }
    }
    CHECK(imported > 30);
    CHECK(refused > 30);
}

} // namespace twinwake::model
