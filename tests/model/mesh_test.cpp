#include "shapes.hpp"
#include "support/meshes.hpp"
#include "twinwake/math/random.hpp"
#include "twinwake/model/painting_order.hpp"

#include <doctest/doctest.h>
#include <glm/geometric.hpp>

namespace twinwake::model {
namespace {

using test::cubeObj;

Mesh meshFromObj(const std::string& obj, const std::string& mtl = {}) {
    return buildMesh(test::shapeFromObj(obj, mtl));
}

/// How far along a ray it enters a face, if it does.
std::optional<float> entryInto(const Mesh& mesh, Index face, glm::vec3 eye, glm::vec3 ray) {
    const Plane& plane = mesh.planes[face];
    const float along = (plane.offset - glm::dot(plane.normal, eye)) / glm::dot(plane.normal, ray);
    const auto ring = mesh.cornersOf(mesh.faces[face]);
    for (std::size_t i = 0; i < ring.size(); ++i) {
        const glm::vec3 from = mesh.vertices[ring[i]];
        const glm::vec3 side = mesh.vertices[ring[(i + 1) % ring.size()]] - from;
        if (glm::dot(glm::cross(side, eye + ray * along - from), plane.normal) <= 0)
            return std::nullopt;
    }
    return along;
}

glm::vec3 randomPoint(Random& random) {
    glm::vec3 point{};
    for (int axis = 0; axis < 3; ++axis)
        point[axis] = static_cast<float>(random.between(-1000, 1000)) / 1000;
    return point;
}

} // namespace

TEST_CASE("a cube becomes a convex mesh whose every edge lies on both of its faces") {
    const Mesh cube = meshFromObj(cubeObj);
    CHECK(cube.convex);
    CHECK(cube.hullVertices == 8);
    CHECK(cube.hullEdges == 12);
    CHECK(cube.faces.size() == 6);
    CHECK(test::facesOutwards(cube));
    CHECK(cube.radius == doctest::Approx(34.641));
    CHECK(cube.gun == glm::vec3{0, 0, 20});
    for (const Edge& edge : cube.edges) {
        CHECK(edge.faces[0] != edge.faces[1]);
        const glm::vec3 middle = (cube.vertices[edge.from] + cube.vertices[edge.to]) / 2.0F;
        for (const Index face : edge.faces)
            CHECK(glm::dot(cube.planes[face].normal, middle) == 20);
    }
}

TEST_CASE("what lies on a face is a decal, painted largest first, and the rest are loose lines") {
    const Mesh mesh = meshFromObj(cubeObj + "v -2 -2 20\nv 2 -2 20\nv 0 2 20\nf -3 -2 -1\n"
                                            "v -9 -9 20\nv 9 -9 20\nv 9 9 20\nv -9 9 20\n"
                                            "f -4 -3 -2 -1\nv 0 20 -5\nv 0 20 5\nl -2 -1\n"
                                            "v 20 20 50\nl 7 -1\n");
    CHECK(mesh.faces.size() == 6);
    CHECK(mesh.hullVertices == 9);
    CHECK(mesh.edges.size() == 12 + 3 + 4 + 1);
    CHECK(mesh.lines.size() == 1);
    std::vector<int> onNose;
    std::vector<int> onRoof;
    for (const Decal& decal : mesh.decals)
        (mesh.planes[decal.face].normal.z == 1 ? onNose : onRoof).push_back(decal.count);
    CHECK(onNose == std::vector{4, 3});
    CHECK(onRoof == std::vector{2});
}

TEST_CASE("a lone polygon is a fin, seen from both sides") {
    const Mesh mesh = meshFromObj(cubeObj + "v 40 40 0\nf 3 7 9\n");
    CHECK(mesh.faces.size() == 8);
    CHECK(mesh.hullEdges == 12 + 2);
    CHECK_FALSE(mesh.convex);
}

TEST_CASE("a small solid that glows all over is a light, and a large one is hull") {
    const std::string glow = "newmtl lamp\nKd 1 0 0\nKe 1 0 0\n";
    const std::string lantern = "usemtl lamp\nv -2 -2 38\nv 2 2 38\nv -2 2 42\nv 2 -2 42\n"
                                "f 9 11 10\nf 9 10 12\nf 9 12 11\nf 10 11 12\n";
    const Mesh mesh = meshFromObj("mtllib a.mtl\n" + cubeObj + lantern, glow);
    CHECK(mesh.faces.size() == 6);
    REQUIRE(mesh.lights.size() == 1);
    CHECK(mesh.lights[0].centre == glm::vec3{0, 0, 40});
    CHECK(mesh.lights[0].radius == 2);
    CHECK(mesh.radius == 42);
    CHECK(meshFromObj("mtllib a.mtl\nusemtl lamp\n" + cubeObj, glow).lights.empty());
}

TEST_CASE("in a sketch, a slender spar is a single stroke") {
    const Sketch sketch = meshFromObj("v -1 0 -50\nv 1 0 -50\nv 0 3 -50\nv 0 1 50\n"
                                      "f 3 2 1\nf 1 2 4\nf 2 3 4\nf 3 1 4\n")
                              .sketch;
    REQUIRE(sketch.strokes.size() == 1);
    CHECK(glm::distance(sketch.vertices[sketch.strokes[0].from],
                        sketch.vertices[sketch.strokes[0].to]) == doctest::Approx(100));
}

TEST_CASE("a concave face is filled by triangles but outlined as one") {
    const Mesh mesh = meshFromObj("v 0 0 0\nv 30 0 0\nv 30 10 0\nv 10 10 0\nv 10 30 0\nv 0 30 0\n"
                                  "f 3 4 5 6 1 2\n");
    CHECK(mesh.edges.size() == 6);
    float area = 0;
    for (const Polygon& face : mesh.faces) {
        const auto ring = mesh.cornersOf(face);
        REQUIRE(ring.size() == 3);
        area += glm::length(glm::cross(mesh.vertices[ring[1]] - mesh.vertices[ring[0]],
                                       mesh.vertices[ring[2]] - mesh.vertices[ring[0]])) /
                2;
    }
    CHECK(area == 2 * 500);
}

TEST_CASE("a face that is both concave and warped is still one piece") {
    const Mesh mesh = meshFromObj("v 0 0 0\nv 40 0 3\nv 10 10 0\nv 0 40 3\nf 1 2 3 4\n");
    CHECK(mesh.faces.size() == 4);
    CHECK(mesh.convex);
}

TEST_CASE("vertices that an exporter repeats for each face are joined") {
    const Mesh mesh =
        meshFromObj(test::replaced(cubeObj, "f 5 6 7 8", "v -20 -20 20\nv 20 -20 20\nf 9 10 7 8"));
    CHECK(mesh.vertices.size() == 8);
    CHECK(mesh.faces.size() == 6);
}

TEST_CASE("along any ray, each face of a design is painted over the farther ones") {
    Random random{5};
    int overlaps = 0;
    for (const flight::Hull& hull : test::standard().flight.hulls) {
        INFO(hull.id);
        const Mesh& mesh = test::meshOf(hull.id);
        std::vector<Index> room(mesh.faces.size());
        for (int trial = 0; trial < 200; ++trial) {
            const glm::vec3 eye = glm::normalize(randomPoint(random)) * mesh.radius * 3.0F;
            const glm::vec3 ray = glm::normalize(randomPoint(random) * mesh.radius / 2.0F - eye);
            std::optional<float> under;
            for (const Index face : paintingOrder(mesh, eye, room)) {
                const auto entry = entryInto(mesh, face, eye, ray);
                if (entry && under) CHECK(*entry < *under + 0.1F);
                overlaps += entry && under ? 1 : 0;
                if (entry) under = entry;
            }
        }
    }
    CHECK(overlaps > 50);
}

TEST_CASE("OBJ is right-handed: a part at its -x is on the ship's right") {
    const Shape shape =
        test::shapeFromObj(cubeObj + "o Muzzle.001\nv -7 1 30\nv -7 1 28\nl 10 9\n");
    CHECK(shape.gun == glm::vec3{7, 1, 30});
    CHECK(shape.vertices.size() == 8);
    CHECK(shape.lines.empty());
}

TEST_CASE("materials are linear colours, and one with emission glows") {
    const Shape shape = test::shapeFromObj("mtllib my ship.mtl\nusemtl hot\n" + cubeObj,
                                           "newmtl hot\r\nKd 1 0.214 0\r\nKe 1 0 0\r\n");
    const Paint paint = shape.facets[0].paint.value();
    CHECK(paint.glows);
    CHECK(glm::distance(paint.colour, {1, 0.5F, 0}) < 0.01F);
}

TEST_CASE("a shape survives being written and read again") {
    Shape shape = test::shapeFromObj(cubeObj + "v 3.125 20 50\nl 7 9\n");
    shape.gun = glm::vec3{4, -3, 25};
    shape.facets[2].paint = Paint{{0.2F, 0.4F, 1}, true};
    const ObjText text = writeObj(shape, "cube.mtl");
    const Shape again = test::shapeFromObj(text.obj, text.mtl);
    CHECK(again.vertices == shape.vertices);
    CHECK(again.lines == shape.lines);
    CHECK(again.gun == shape.gun);
    CHECK(std::ranges::equal(again.facets, shape.facets, {}, &Facet::ring, &Facet::ring));
    CHECK(again.facets[2].paint->glows);
    CHECK(glm::distance(again.facets[2].paint->colour, {0.2F, 0.4F, 1}) < 0.002F);
}

TEST_CASE("OBJ reads alike however it was saved") {
    const Shape clean = test::shapeFromObj(cubeObj);
    for (const std::string& variant :
         {"\xEF\xBB\xBF" + cubeObj, test::replaced(cubeObj, "\n", "\r\n"),
          test::replaced(cubeObj, "\n", "\r"), test::replaced(cubeObj, "\n", " # note\n\n  "),
          test::replaced(cubeObj, " ", "\t "), test::replaced(cubeObj, "f 4 3", "f 4 \\\r\n 3"),
          test::replaced(cubeObj, "f 4 3 2 1", "vt 0 0\nvn 0 0 1\ns 0\nf 4/1/1 3/1/1 2//1 1/1")}) {
        const Shape shape = test::shapeFromObj(variant);
        CHECK(shape.vertices == clean.vertices);
        CHECK(std::ranges::equal(shape.facets, clean.facets, {}, &Facet::ring, &Facet::ring));
    }
}

TEST_CASE("bad OBJ is refused with its line and cause") {
    CHECK_THROWS_WITH(meshFromObj("v 1,5 2 3\n"),
                      "line 1: a vertex needs three numbers, such as 1.5 0 -2");
    CHECK_THROWS_WITH(meshFromObj("\nv 1 2 1e9\n"), "line 2: a coordinate is beyond 100000");
    CHECK_THROWS_WITH(meshFromObj(cubeObj + "f 1 2 9\n"), "line 15: there is no vertex 9");
    CHECK_THROWS_WITH(meshFromObj(cubeObj + "f 1 2\n"), "line 15: needs 3 to 255 vertices");
    CHECK_THROWS_WITH(meshFromObj("v 1 2 3\n"), "has no faces or lines");
    CHECK_THROWS_WITH(meshFromObj("\xFF\xFEv"), "is UTF-16: save it as UTF-8");
    std::string many;
    while (many.size() < 600'000)
        many += "v 0 0 0\n";
    CHECK_THROWS_WITH(meshFromObj(many),
                      "line 65536: is over the limit of 65535 vertices before welding");
}

} // namespace twinwake::model
