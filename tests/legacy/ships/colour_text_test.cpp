#include "model/shapes.hpp"
#include "samples.hpp"
#include "ships/colour_text.hpp"
#include "ships/foreign_ships.hpp"
#include "ships/numbers.hpp"
#include "twinwake/math/random.hpp"

#include <doctest/doctest.h>
#include <glm/geometric.hpp>

#include <numeric>

namespace twinwake::legacy {

using test::pyramidText;
using test::replaced;

TEST_CASE("numbers are sums of decimal and hex terms") {
    CHECK(numberIn("-&12") == -18);
    CHECK(numberIn("19 - 2") == 17);
    CHECK(numberIn("+&1d-14") == 15);
    CHECK(numberIn("&FE") == 254);
    CHECK(numberIn("\"FNa(1,2)\"") == 0);
    for (const char* bad : {"", "-", "&", "1.5", "1 2", "--1", "12x", "3+", "99999999999"})
        CHECK_FALSE(numberIn(bad));
}

TEST_CASE("a text shape is repaired, counted and painted") {
    const TextShip dart = readColourText(pyramidText).ships.at(0);
    CHECK(dart.name == "dart");
    CHECK(dart.counts == Counts{8, 11, 6});
    CHECK(dart.polygons[0].crossed);
    CHECK(dart.polygons[0].ring == Ring{0, 3, 2, 1});
    CHECK(dart.polygons[2].ring == Ring{1, 2, 4});
    CHECK(dart.polygons[5].decalOn == 0U);

    const model::Mesh mesh = buildMesh(shapeOf(dart));
    CHECK(test::facesOutwards(mesh));
    CHECK(mesh.gun == glm::vec3{0, 0, 48});
    CHECK(mesh.decals.at(0).paint == Paint{{15 / 24.0F, 0, 0}, true});
}

TEST_CASE("a shade adds white to a pure hue") {
    CHECK(colourOf({0, 0, 0}) == glm::vec3{0});
    CHECK(colourOf({40, 12, 0}) == glm::vec3{0.5F});
    CHECK(colourOf({15, 0, 12}) == glm::vec3{0.5F, 0.5F, 0});
    CHECK(colourOf({60, 12, 15}) == glm::vec3{0.5F, 0.5F, 1});
    CHECK(colourOf({75, 6, 6}) == glm::vec3{0.5F, 0.25F, 0.5F});
}

TEST_CASE("text reads alike however it was saved") {
    const auto stored = [](const std::string& text) {
        const model::ObjText obj = writeObj(
            model::importShips({"SHIPS.TXT", text}, {shipsInForeignFile}).ships.at(0).shape, "");
        return obj.obj + obj.mtl;
    };
    for (const std::string& variant :
         {"\xEF\xBB\xBF" + pyramidText, replaced(pyramidText, "\n", "\r\n"),
          replaced(pyramidText, "\n", "\r"), replaced(pyramidText, "\n", " \t\n\n"),
          replaced(pyramidText, ",", "\xC2\xA0, "), replaced(pyramidText, "faces", "FACES"),
          replaced(pyramidText, "8,6", "8,99"), pyramidText + "\x1A"})
        CHECK(stored(variant) == stored(pyramidText));
}

TEST_CASE("a faulty text shape is rejected by name, and the rest are read") {
    const auto reason = [](std::string_view from, std::string_view to) {
        const auto haul = readColourText(
            replaced(replaced(pyramidText, from, to), "DART", "Cobra") + pyramidText);
        CHECK(haul.ships.size() == 1);
        CHECK(haul.rejected.at(0).name == "cobra_mk_3");
        return haul.rejected.at(0).reason;
    };
    CHECK(reason("vertices", "") == "line 3: the shape has no \"vertices\" line");
    CHECK(reason("faces", "") == "line 3: the shape has no \"faces\" line");
    CHECK(reason("&32-2", "256") == "line 11: 256 is not from -255 to 255");
    CHECK(reason("&32-2", "4x") == "line 11: \"4x\" is not a number");
    CHECK(reason("&32-2", "1,2") == "line 11: expected 3 numbers, found 4");
    CHECK(reason("3,0,1,4", "3,0,1,8") == "line 17: there is no vertex 8");
    CHECK(reason("3,0,1,4", "3,0,1,1") == "line 17: vertex 1 is in the face twice");
    CHECK(reason("3,0,1,4", "4,0,1,4").starts_with("line 17: a face is a colour"));
}

TEST_CASE("a convex polygon of any size comes back in order from any shuffle") {
    Random random{11};
    for (int trial = 0; trial < 200; ++trial) {
        // Points of a parabola are convex, and in this order they wind about +z.
        std::vector<Whole> points;
        const int count = random.between(3, 30);
        for (int x = -15; x < count - 15; ++x)
            points.emplace_back(x, x * x, 7);
        Ring inOrder(points.size());
        std::iota(inOrder.begin(), inOrder.end(), Index{});
        Ring ring = inOrder;
        for (Index& vertex : ring)
            std::swap(vertex, ring[random.below(count)]);

        CHECK(untangle(points, ring) != Tangle::Degenerate);
        CHECK(oriented(ring, windingOf(points, ring, {0, 0, 1})) == inOrder);
    }
}

TEST_CASE("a concave ring keeps its order, and a normal that is far off is not believed") {
    const std::vector<Whole> points{{0, 0, 9}, {40, 0, 9}, {10, 10, 9}, {0, 40, 9}, {0, 0, -50}};
    Ring ring{1, 2, 3, 0};
    CHECK(untangle(points, ring) == Tangle::Simple);
    CHECK(ring == Ring{1, 2, 3, 0});
    CHECK(windingOf(points, ring, {17, 0, -10}) == Winding::Inward);
    CHECK(windingOf(points, ring, {18, 0, -10}) == Winding::Outward);
}

} // namespace twinwake::legacy
