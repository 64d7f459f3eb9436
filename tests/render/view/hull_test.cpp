#include "pictures.hpp"
#include "support/meshes.hpp"
#include "twinwake/math/random.hpp"
#include "twinwake/model/obj.hpp"
#include "twinwake/render/hull.hpp"
#include "view/hidden_lines.hpp"

#include <doctest/doctest.h>

namespace twinwake::render {
namespace {

/// 200 along each side.
const model::Mesh& cube() {
    static const model::Mesh mesh = model::buildMesh(
        model::readObj("v -100 -100 -100\nv 100 -100 -100\nv 100 100 -100\nv -100 100 -100\n"
                       "v -100 -100 100\nv 100 -100 100\nv 100 100 100\nv -100 100 100\n"
                       "f 4 3 2 1\nf 5 6 7 8\nf 1 2 6 5\nf 2 3 7 6\nf 3 4 8 7\nf 4 1 5 8\n",
                       [](const std::string&) { return std::string{}; })
            .shape);
    return mesh;
}

DrawList pictureOf(const model::Mesh& mesh, const Placement& placement,
                   const Options& options = {.occlusion = false}, const Finish& finish = {}) {
    DrawList list;
    const Canvas canvas{list, {1280, 720}};
    const Projector projector{canvas, canvas.bounds(), Lens::withFocalLength(canvas.bounds(), 800)};
    drawMesh(projector, mesh, placement, finish, options);
    return list;
}

} // namespace

TEST_CASE("only the edges of faces turned to the viewer are drawn") {
    CHECK(pictureOf(cube(), {{0, 0, 2000}}).shapes.size() == 4);
    CHECK(pictureOf(cube(), {{400, 0, 2000}}).shapes.size() == 7);
    CHECK(pictureOf(cube(), {{400, 400, 2000}}).shapes.size() == 9);
    CHECK(pictureOf(cube(), {{0, 0, 0}}).shapes.empty());

    for (const Shape& edge : pictureOf(cube(), {{0, 0, 900}}).shapes) {
        CHECK(std::abs(edge.a.x - 640) == doctest::Approx(100));
        CHECK(std::abs(edge.a.y - 360) == doctest::Approx(100));
    }
}

TEST_CASE("a face hides just that part of a line which is behind it") {
    // From 400 in front of the near face, its shadow is twice as wide 400 behind it.
    const Blinds blinds{cube(), {0, 0, -500}};
    const Segments behind = blinds.inSight({-400, 0, 300}, {400, 0, 300});
    REQUIRE(behind.size() == 2);
    CHECK(behind[0].to == doctest::Approx(0.25));
    CHECK(behind[1].from == doctest::Approx(0.75));
    CHECK(blinds.inSight({0, -50, 300}, {0, 50, 300}).empty());
    for (const float depth : {-100.F, -200.F}) {
        const Segments whole = blinds.inSight({-50, 0, depth}, {50, 0, depth});
        REQUIRE(whole.size() == 1);
        CHECK(whole[0].to - whole[0].from == 1);
    }
}

TEST_CASE("a line through the near plane runs to the edge of the view") {
    DrawList list;
    const Canvas canvas{list, {1280, 720}};
    Projector{canvas, canvas.bounds(), Lens::withFocalLength(canvas.bounds(), 800)}.line(
        {100, 0, 800}, {100, 0, -800}, {white, 2});
    REQUIRE(list.shapes.size() == 1);
    CHECK(list.shapes[0].a.x == doctest::Approx(740));
    CHECK(list.shapes[0].b.x == doctest::Approx(1279));
    CHECK(list.shapes[0].b.y == doctest::Approx(360));
}

TEST_CASE("a far ship is a sketch and a lantern, and only a near one shows its drives") {
    const model::Mesh& coble = test::meshOf("coble");
    const DrawList far = pictureOf(coble, {{0, 0, 9000}});
    CHECK(test::countShapes(far, Shape::Kind::Line) == std::ssize(coble.sketch.strokes));
    CHECK(test::countShapes(far, Shape::Kind::Disc) == 1);

    const DrawList middling = pictureOf(coble, {{0, 0, 4000}});
    CHECK(middling.shapes.size() > far.shapes.size());
    CHECK(test::countShapes(middling, Shape::Kind::Triangle) == 0);
    CHECK(test::countShapes(pictureOf(coble, {{0, 0, 1500}}), Shape::Kind::Triangle) == 4);
}

TEST_CASE("a hull hides its own lantern, in either look") {
    model::Mesh mesh = cube();
    mesh.lights.push_back({{0, 0, 120}, 5, {1, 0.5F, 0}});
    for (const Look look : every<Look>) {
        const auto discs = [&](float turn) {
            const Placement placement{{0, 0, 900}, rotation({0, 1, 0}, turn)};
            return test::countShapes(pictureOf(mesh, placement, {.look = look}), Shape::Kind::Disc);
        };
        CHECK(discs(0) == 0);
        CHECK(discs(pi) > 0);
    }
}

TEST_CASE("a solid face is brighter the more it faces the light") {
    const auto shade = [](const glm::vec3& light) {
        const DrawList list =
            pictureOf(cube(), {{0, 0, 900}}, {.look = Look::Solid}, {.light = light});
        CHECK(test::filledArea(list) == doctest::Approx(200 * 200));
        return test::lightness(test::colourAt(list, {650, 340}));
    };
    CHECK(shade({0, 0, -1}) > shade({0.8F, 0, -0.6F}));
    CHECK(shade({0.8F, 0, -0.6F}) > shade({0, 0, 1}));
    CHECK(shade({0, 0, 1}) > 0);
}

TEST_CASE("outlines are optional, and haze can swallow a face whole") {
    const DrawList list = pictureOf(cube(), {{0, 0, 900}}, {.look = Look::Solid, .outlines = false},
                                    {.haze = {9, 8, 7}, .hazeShare = 1});
    CHECK(test::countShapes(list, Shape::Kind::Line) == 0);
    CHECK(test::colourAt(list, {650, 340}) == Colour{9, 8, 7});
}

TEST_CASE("drives burn brighter with thrust") {
    const auto glow = [](float thrust) {
        int total = 0;
        for (const Shape& shape : pictureOf(test::meshOf("coble"), {{0, 0, 600}},
                                            {.look = Look::Solid}, {.thrust = thrust})
                                      .shapes)
            total += test::lightness(shape.colour);
        return total;
    };
    CHECK(glow(1) > glow(0.5F));
    CHECK(glow(0.5F) > glow(0));
}

TEST_CASE("every ship on show keeps within its box, and uses it") {
    const Rect box{400, 200, 300, 200};
    Random random = Random::stream(7);
    DrawList list;
    for (const flight::Hull& hull : test::standard().flight.hulls) {
        for (const Look look : every<Look>) {
            drawShip(Canvas{list, {1280, 720}}, box, test::meshOf(hull.id),
                     stanceOf({{}, random.orientation()}).axes, white, {.look = look});
            CHECK(test::countSpills(list, box) == 0);
            CHECK(test::countSpills(list, box.middle(40, 40)) > 0);
        }
    }
}

TEST_CASE("a dark hull shows no edge that a ray from the eye could not reach, and loses none") {
    Random random = Random::stream(16);
    int samples = 0;
    int wrong = 0;
    test::forEachDesign([&](const flight::Hull& hull, const model::Mesh& mesh) {
        if (!hull.inDuels) return;
        const Placement placement{{0, 0, mesh.radius * 3},
                                  stanceOf({{}, random.orientation()}).axes};
        const DrawList list = pictureOf(mesh, placement, {});
        const Blinds blinds{mesh, -placement.position * placement.axes};
        for (const model::Edge& edge : std::span{mesh.edges}.first(mesh.hullEdges)) {
            const glm::vec3 spot =
                glm::mix(mesh.vertices[edge.from], mesh.vertices[edge.to], 0.43F);
            const glm::vec3 seen = placement.position + placement.axes * spot;
            const Colour colour =
                test::colourAt(list, Point{640, 360} + Point{seen.x, -seen.y} * (800 / seen.z));
            ++samples;
            wrong += (test::lightness(colour) < 200) == blinds.hide(spot) ? 0 : 1;
        }
    });
    // A hidden place can fall on some other line, on a window, or within the skin of a face.
    CHECK(samples > 500);
    CHECK(wrong * 25 < samples);
}

} // namespace twinwake::render
