// Models as editors really export them, which must come in as their makers saw them.

#include "model/shapes.hpp"
#include "outline.hpp"
#include "twinwake/math/random.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>

#include <cmath>
#include <numbers>

namespace twinwake::model {
namespace {

ObjModel modelOf(const std::string& obj, const std::string& mtl = {}) {
    return readObj(obj, [&](const std::string& name) { return name == "a.mtl" ? mtl : ""; });
}

std::string saidOf(const Warnings& warnings) {
    std::string lines;
    for (const Warning& warning : warnings)
        lines += warning.withLine() + '\n';
    return lines;
}

bool isPainted(const Facet& facet, glm::vec3 colour) {
    return facet.paint && glm::distance(facet.paint->colour, colour) < 0.01F;
}

/// Every face as a fan of triangles, each with vertices of its own, a little out of place.
std::string soupOf(const Shape& shape, float jitter = 0) {
    Random random{8};
    std::string obj;
    for (const Facet& facet : shape.facets) {
        for (std::size_t i = 2; i < facet.ring.size(); ++i) {
            for (const Index corner : {facet.ring[i], facet.ring[i - 1], facet.ring[0]}) {
                const glm::vec3 at =
                    shape.vertices[corner] + jitter * static_cast<float>(random.between(-1, 1));
                obj += fmt::format("v {} {} {}\n", -at.x, at.y, at.z);
            }
            obj += "f -3 -2 -1\n";
        }
    }
    return obj;
}

/// Flat quadrilaterals, 50 round the tube and 50 round the hole.
Shape doughnut() {
    constexpr int steps = 50;
    const auto number = [](int i, int j) {
        return static_cast<Index>(i % steps * steps + j % steps);
    };
    Shape shape;
    for (int i = 0; i < steps; ++i) {
        for (int j = 0; j < steps; ++j) {
            const glm::vec2 turn = glm::vec2{i, j} * (2 * std::numbers::pi_v<float> / steps);
            const float out = 60 + 20 * std::cos(turn.y);
            shape.vertices.emplace_back(out * std::cos(turn.x), out * std::sin(turn.x),
                                        20 * std::sin(turn.y));
            shape.facets.push_back(
                {{number(i, j), number(i + 1, j), number(i + 1, j + 1), number(i, j + 1)}});
        }
    }
    return shape;
}

const std::string corners = "v 0 0 0\nv 9 0 0\nv 0 9 0\nv 0 0 9\n";

} // namespace

TEST_CASE("a material keeps its colour, whatever it is called") {
    for (const auto& names :
         std::vector<std::array<std::string, 2>>{{"Deck plate 1", "Deck plate 2"},
                                                 {"Material #7", "Material #8"},
                                                 {"#a", "#b"},
                                                 {"Part # 1", "Part # 2"},
                                                 {"πλώρη", "πρύμνη"},
                                                 {"\xE9t\xE9", "\xE8t\xE8"},
                                                 {"Red", "red"},
                                                 {"a\\", "b\\"}}) {
        INFO(names[0]);
        const ObjModel model =
            modelOf(fmt::format("mtllib a.mtl\n{}usemtl {}\nf 1 3 2\nUSEMTL\t{} \r\nf 1 2 4\n",
                                corners, names[0], names[1]),
                    fmt::format("\xEF\xBB\xBFnewmtl {}\r\nKd 1 0 0\r\n\r\n NewMtl  {}\rkd 0 0 1",
                                names[0], names[1]));
        CHECK(isPainted(model.shape.facets.at(0), {1, 0, 0}));
        CHECK(isPainted(model.shape.facets.at(1), {0, 0, 1}));
        CHECK(saidOf(model.warnings).empty());
    }
}

TEST_CASE("whatever is dropped or guessed is named") {
    const auto said = [](const std::string& head, const std::string& mtl,
                         const std::string& tail = {}) {
        return saidOf(modelOf(head + test::cubeObj + tail, mtl).warnings);
    };
    const std::string usesA = "mtllib a.mtl\nusemtl a\n";
    CHECK(said("mtllib a.mtl gone away.mtl\nusemtl b\n", "newmtl a\n") ==
          "line 1: the material file \"gone away.mtl\" is missing or empty, so colours are lost\n");
    CHECK(said(usesA, "newmtl b\n") == "line 2: the material \"a\" is in no material file\n");
    CHECK(said(usesA, "newmtl A\nKd 1\n") == "line 2: the material \"a\" is taken to be \"A\"\n");
    CHECK(said(usesA, "newmtl a\nmap_Kd rust.png\n") ==
          "line 2: the material \"a\" loses its texture \"rust.png\", has no base colour (Kd)\n");
    CHECK(said(usesA, "newmtl a\nKd 0,8 0 0\n").find("line 2: a colour needs") !=
          std::string::npos);
    CHECK(said("", "", "p 1\n") == "line 15: lone points are not drawn\n");
    CHECK(said("", "", "surf 0 1\n").starts_with("line 15: \"surf\" statements are passed over"));
    CHECK(said("", "", "vt 0 0\ns off\n").empty());
}

TEST_CASE("a vertex that draws nothing has no say in a shape's size") {
    const ObjModel model = modelOf(test::cubeObj + "v 0 9000 0\nv 7000 0 0\nf 10 10 1\n");
    CHECK(Box{model.shape.vertices}.longestSide() == 40);
    CHECK(model.counts.vertices == 10);
    CHECK(saidOf(model.warnings) ==
          "1 vertex that no face or line uses is left out\n1 face of no area left out\n");
}

TEST_CASE("vertex colours paint their faces, unless they are an editor's blank white") {
    const auto faceOf = [](const std::array<std::string, 3>& colours,
                           const std::string& head = {}) {
        return modelOf(fmt::format("{}v 0 0 0 {}\nv 9 0 0 {}\nv 0 9 0 {}\nf 1 2 3\n", head,
                                   colours[0], colours[1], colours[2]),
                       "newmtl a\nKd 0 1 0\n")
            .shape.facets.at(0);
    };
    const std::string green = "mtllib a.mtl\nusemtl a\n";
    CHECK(isPainted(faceOf({"0.2 0.4 1", "0.2 0.4 1", "0.2 0.4 1"}, green), {0.2F, 0.4F, 1}));
    CHECK(isPainted(faceOf({"51 102 255", "51 102 255 255", "51 102 255"}), {0.2F, 0.4F, 1}));
    CHECK(isPainted(faceOf({"0.9 0 0", "0 0.9 0", "0 0 0.9"}), glm::vec3{0.3F}));
    CHECK(isPainted(faceOf({"1 1 1", "1 1 1", "1 1 1"}, green), {0, 1, 0}));
    CHECK_FALSE(faceOf({"1.0", "1.0", "1.0"}).paint); // A weight.
}

TEST_CASE("a triangulated, unwelded cube has the twelve edges that it was drawn with") {
    const ObjModel model = modelOf(soupOf(test::shapeFromObj(test::cubeObj), 0.0004F));
    CHECK(model.counts == Counts{36, 36, 12});
    const Mesh mesh = buildMesh(model.shape);
    CHECK(mesh.vertices.size() == 8);
    CHECK(mesh.edges.size() == 12);
    CHECK(mesh.faces.size() == 6);
    CHECK(test::facesOutwards(mesh));
}

TEST_CASE("5,000 unwelded triangles come in as the quadrilaterals that they were") {
    const ImportedShip ship = importShips({"ring.obj", soupOf(doughnut())}).ships.at(0);
    CHECK(ship.counts.faces == 5000);
    const Mesh mesh = buildMesh(ship.shape);
    CHECK(mesh.vertices.size() == 2500);
    // The top and the bottom are flat rings, whose 100 quadrilaterals stay as hidden triangles.
    CHECK(mesh.faces.size() == 2400 + 200);
    CHECK(mesh.edges.size() == 5000 - 100);
    CHECK(mesh.decals.empty());
}

TEST_CASE("a triangulated plate with a hole shows only its two rims, from either side") {
    const Mesh mesh = buildMesh(test::shapeFromObj(
        "v -9 -9 0\nv 9 -9 0\nv 9 9 0\nv -9 9 0\nv -3 -3 0\nv 3 -3 0\nv 3 3 0\nv -3 3 0\n"
        "f 1 2 6\nf 1 6 5\nf 2 3 7\nf 2 7 6\nf 3 4 8\nf 3 8 7\nf 4 1 5\nf 4 5 8\n"));
    CHECK(mesh.edges.size() == 8);
    CHECK(mesh.faces.size() == 16);
    CHECK(std::ranges::count(mesh.startsEdge, 1) == 16);
}

TEST_CASE("faces that are wound either way all come to face outwards") {
    for (unsigned flipped = 0; flipped < 64; ++flipped) {
        Shape cube = test::shapeFromObj(test::cubeObj);
        for (unsigned face = 0; face < 6; ++face)
            if ((flipped >> face & 1U) != 0) std::ranges::reverse(cube.facets[face].ring);
        const ObjModel model = modelOf(writeObj(cube, "a.mtl").obj);
        CHECK(test::facesOutwards(buildMesh(model.shape)));
        CHECK((saidOf(model.warnings).find("right side out") == std::string::npos) ==
              (flipped == 0));
    }
}

TEST_CASE("a muzzle may be one vertex, and a group may be only loose edges") {
    for (const char* tail : {"o muzzle\nv 3 4 50\n", "g Muzzle\nv 3 4 50\ng other\n",
                             "v 3 4 50\ng muzzle\np 9\n", "o muzzle\ng mesh\nv 3 4 50\no next\n"}) {
        const ObjModel model = modelOf(test::cubeObj + tail);
        CHECK(model.shape.gun == glm::vec3{-3, 4, 50});
        CHECK(model.shape.vertices.size() == 8);
        CHECK(model.warnings.empty());
    }
    const std::string masts = "g mast\nv 0 60 0\nl 3 9\nusemtl a\nl 4 9\ng stay\nl 7 9 8\ng end\n";
    CHECK(modelOf(test::cubeObj + masts).shape.lines.size() == 4);
}

TEST_CASE("any origin is brought to the middle, and the gun stays on the axis") {
    for (const glm::vec3 away :
         {glm::vec3{0, 20, 0}, glm::vec3{0, 0, -20}, glm::vec3{9000, -700, 3}}) {
        Shape cube = test::shapeFromObj(test::cubeObj);
        for (glm::vec3& vertex : cube.vertices)
            vertex += away;
        const ImportedShip ship = importShips({"a.obj", soupOf(cube)}).ships.at(0);
        CHECK(Box{ship.shape.vertices}.low == glm::vec3{-20});
        CHECK(buildMesh(ship.shape).gun == glm::vec3{0, 0, 20});
        CHECK(ship.warnings.at(0).text.starts_with("centred"));
    }
}

TEST_CASE("each of the 24 facings brings its nose ahead and its roof up, and mirrors nothing") {
    const std::array<glm::vec3, 6> ways{
        {{-1, 0, 0}, {1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}}};
    for (const Axis nose : every<Axis>) {
        for (const Axis roof : every<Axis>) {
            const glm::vec3 ahead = ways.at(static_cast<std::size_t>(nose));
            const glm::vec3 up = ways.at(static_cast<std::size_t>(roof));
            if (glm::dot(ahead, up) != 0) continue;
            CHECK(turned({.vertices{ahead, up}}, {nose, roof}).vertices ==
                  std::vector<glm::vec3>{{0, 0, 1}, {0, 1, 0}});
            CHECK(test::facesOutwards(
                buildMesh(turned(test::shapeFromObj(test::cubeObj), {nose, roof}))));
        }
    }
}

TEST_CASE("a model in another format is met with advice") {
    const doctest::Contains advice{"export it as Wavefront OBJ"};
    for (const char* name : {"a.stl", "a.GLB", "a.b.fbx", "a.obj"})
        CHECK_THROWS_WITH(static_cast<void>(importShips({name, "solid a\n"})), advice);
}

} // namespace twinwake::model
