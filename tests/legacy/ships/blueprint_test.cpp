#include "model/shapes.hpp"
#include "samples.hpp"
#include "ships/solid.hpp"

#include <doctest/doctest.h>

namespace twinwake::legacy {

using test::bytesOf;
using test::pyramidBlueprint;

TEST_CASE("a blueprint is read from sign and magnitude") {
    const Blueprint made = pyramidBlueprint();
    const BlueprintReading read = readBlueprint("pad" + bytesOf(made), 3);
    REQUIRE(read.valid());
    CHECK(read.blueprint.points == made.points);
    CHECK(read.blueprint.normals == made.normals);
    CHECK(read.blueprint.counts() == Counts{9, 12, 5});
    CHECK(read.blueprint.gunVertex() == 8);
}

TEST_CASE("a borrower takes its edges from earlier in the file, and its face offset is ignored") {
    const std::string lender = bytesOf(pyramidBlueprint());
    const int edgesAt = 20 + 6 * 9 - static_cast<int>(lender.size());
    Blueprint borrower = pyramidBlueprint(90);
    for (Whole& normal : borrower.normals)
        normal = -normal;
    const std::string file = lender + bytesOf(borrower, edgesAt);
    const BlueprintReading read = readBlueprint(file, lender.size());
    REQUIRE(read.valid());
    CHECK(read.blueprint.normals == borrower.normals);
    CHECK(recoverSolid(read.blueprint).hull == recoverSolid(pyramidBlueprint()).hull);
    CHECK_FALSE(readBlueprint(file.substr(lender.size()), 0).valid());
}

TEST_CASE("a damaged blueprint is not valid") {
    const std::string sound = bytesOf(pyramidBlueprint());
    const auto faultWith = [&](std::size_t at, int byte) {
        std::string bytes = sound;
        bytes[at] = static_cast<char>(byte);
        return std::string{readBlueprint(bytes, 0).fault};
    };
    constexpr std::size_t firstEdge = 20 + 6 * 9;
    CHECK(faultWith(8, 55) == "its header does not hold whole numbers of vertices and faces");
    CHECK(faultWith(9, 2) == "it needs at least 3 edges");
    CHECK(faultWith(12, 0) == "it needs 1 to 15 faces");
    CHECK(faultWith(firstEdge + 2, 5) == "an edge names a vertex that does not exist");
    CHECK(faultWith(firstEdge + 3, 36) == "an edge names a vertex that does not exist");
    CHECK(faultWith(firstEdge + 1, 0x50) == "an edge names a face that does not exist");
    CHECK(faultWith(firstEdge + 1, 0xF0).empty());
    for (std::size_t length = 0; length < sound.size(); ++length)
        CHECK_FALSE(readBlueprint(sound.substr(0, length), 0).valid());
}

TEST_CASE("edges become a hull, a decal and a loose barrel") {
    const Solid solid = recoverSolid(pyramidBlueprint());
    CHECK(solid.hull ==
          std::vector<FaceRing>{
              {0, {0, 3, 2, 1}}, {1, {0, 1, 4}}, {2, {1, 2, 4}}, {3, {2, 3, 4}}, {4, {0, 4, 3}}});
    CHECK(solid.decals == std::vector<FaceRing>{{0, {5, 7, 6}}});
    CHECK(solid.lines == std::vector<VertexPair>{{4, 8}});
}

TEST_CASE("faces with one normal and no edge between them are one ring") {
    Blueprint split = pyramidBlueprint();
    split.normals.push_back(split.normals[0]);
    split.edges[2].faces = {5, 3};
    split.edges[3].faces = {5, 4};
    CHECK(recoverSolid(split).hull == recoverSolid(pyramidBlueprint()).hull);
}

TEST_CASE("a wing tagged with the faces above and below it is a ring of each") {
    Blueprint winged = pyramidBlueprint();
    winged.points.emplace_back(70, -10, 0);
    winged.edges.insert(winged.edges.end(), {{{1, 9}, {1, 2}}, {{9, 4}, {1, 2}}});
    const Solid solid = recoverSolid(winged);
    CHECK(solid.hull.size() == 7);
    CHECK(solid.lines.size() == 1);
}

TEST_CASE("a bow tie stays as lines, and edges on no face are a sheet") {
    Blueprint flat{.points{{0, 0, 0}, {9, 9, 0}, {9, 0, 0}, {0, 9, 0}}, .normals{Whole{}}};
    for (int i = 0; i < 4; ++i)
        flat.edges.push_back({{i, (i + 1) % 4}, {noFace, noFace}});
    CHECK(recoverSolid(flat).lines.size() == 4);

    std::swap(flat.points[1], flat.points[2]);
    CHECK(recoverSolid(flat).sheets == std::vector<Ring>{{0, 1, 2, 3}});
    CHECK(buildMesh(shapeOf(flat)).faces.size() == 2);
}

TEST_CASE("the logo is only its edges") {
    Blueprint logo = pyramidBlueprint();
    logo.name = "logo";
    CHECK(buildMesh(shapeOf(logo)).lines.size() == 12);
}

} // namespace twinwake::legacy
