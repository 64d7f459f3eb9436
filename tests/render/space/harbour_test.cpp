#include "pictures.hpp"
#include "space/studio.hpp"

#include <doctest/doctest.h>

namespace twinwake::render {
namespace {

/// A ship that faces a tower whose mouth is at the origin.
struct Berthing : test::Studio {
    explicit Berthing(const Vector& place, int speed = 0) {
        seat(place, -forward);
        ship("lamp_tower", vectorOf(0, 0, -400));
        world.shipOf(0).speed = flight::Speed::of(speed);
        scene.harbours = &test::standard();
    }

    std::vector<Shape> shapes(Shape::Kind kind, auto wanted) {
        std::vector<Shape> found;
        for (const Shape& shape : spaceFrom(0).shapes)
            if (shape.kind == kind && wanted(shape)) found.push_back(shape);
        return found;
    }
    std::size_t dangerLines() {
        return shapes(Shape::Kind::Line,
                      [](const Shape& line) {
                          return line.colour.red > 2.5 * line.colour.green && line.colour.red > 100;
                      })
            .size();
    }
    /// Whether the amber light is inside the ring of white ones.
    bool lightsInLine() {
        const auto ring = shapes(Shape::Kind::Disc, [](const Shape& lamp) {
            return lamp.colour.blue == 255 && lamp.colour.red == 225;
        });
        REQUIRE(ring.size() == 12);
        Point centre{};
        for (const Shape& lamp : ring)
            centre += lamp.a / 12.F;
        const Point amber =
            Lens{{0, 0, 1280, 720}, 50}.project(place(cockpitCamera(scene, 0).stance, Vector{}));
        CHECK(test::colourAt(picture, amber).red > 240);
        return glm::distance(amber, centre) < glm::distance(ring[0].a, centre);
    }
};

} // namespace

TEST_CASE("the amber light is inside the white ring from the channel, and from nowhere else") {
    // The channel is a quarter as wide as it is far out: 500 at 2,000.
    CHECK(Berthing{vectorOf(0, 0, 2'000)}.lightsInLine());
    CHECK(Berthing{vectorOf(470, 0, 2'000)}.lightsInLine());
    CHECK(Berthing{vectorOf(-300, -350, 2'000)}.lightsInLine());
    CHECK_FALSE(Berthing{vectorOf(530, 0, 2'000)}.lightsInLine());
    CHECK_FALSE(Berthing{vectorOf(-380, 380, 2'000)}.lightsInLine());
}

TEST_CASE("the pace marks warn only a ship that is coming in too fast") {
    CHECK(Berthing{vectorOf(0, 0, 1'500), 12}.dangerLines() == 0);
    CHECK(Berthing{vectorOf(0, 0, 1'500), 13}.dangerLines() > 8);
    CHECK(Berthing{vectorOf(450, 0, 1'500), 13}.dangerLines() > 8);
    CHECK(Berthing{vectorOf(0, 0, 5'000), 40}.dangerLines() == 0);
    CHECK(Berthing{vectorOf(600, 0, 1'500), 40}.dangerLines() == 0);
}

TEST_CASE("a harbour that is closed shows a saltire, and an arena's tower shows nothing") {
    Berthing berthing{vectorOf(0, 0, 2'000)};
    berthing.world.ships[1].mind.roles = {flight::Role::Hostile};
    CHECK(berthing.dangerLines() == 2);
    berthing.scene.harbours = nullptr;
    CHECK(berthing.dangerLines() == 0);
}

} // namespace twinwake::render
