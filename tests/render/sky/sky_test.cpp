#include "effects/chance.hpp"
#include "pictures.hpp"
#include "sky/contours.hpp"
#include "sky/engraver.hpp"
#include "support/content.hpp"
#include "twinwake/render/sky.hpp"

#include <doctest/doctest.h>

#include <set>

namespace twinwake::render {
namespace {

DrawList pictureOf(const Sky& sky, const glm::mat3& axes,
                   const Rect& viewport = {0, 0, 1280, 720}) {
    DrawList list;
    drawSky(Canvas{list, {1280, 720}}, viewport, sky, axes);
    return list;
}

constexpr Rect lastQuarter{640, 360, 640, 360};

} // namespace

TEST_CASE("contours lie at their height, and are as long as the circles of a sphere") {
    Random random{3};
    const glm::vec3 pole = glm::normalize(inBall(random));
    const Relief relief{[&](const glm::vec3& way) { return glm::dot(way, pole); }};
    for (int trial = 0; trial < 8; ++trial) {
        const float height = between(random, -0.9F, 0.9F);
        float length = 0;
        float straying = 0;
        for (const Contour& contour : contoursOf(relief, height, 0.05F)) {
            for (std::size_t i = 1; i < contour.size(); ++i) {
                length += glm::distance(contour[i - 1], contour[i]);
                straying = std::max(straying, std::abs(glm::dot(contour[i], pole) - height));
            }
            const float rise =
                std::asin(glm::dot(uphillFrom(relief, contour, 0.05F)[contour.size() / 2], pole)) -
                std::asin(height);
            CHECK(std::abs(rise - 0.05F) < 0.006F);
        }
        CHECK(straying < 0.001F);
        CHECK(std::abs(length - 2 * pi * std::sqrt(1 - height * height)) < 0.01F);
    }
    CHECK(contoursOf(relief, 1.1F, 0.05F).empty());
}

TEST_CASE("a wash fills just the part of it that is in view, even if it passes the viewer") {
    Random random{4};
    for (int trial = 0; trial < 200; ++trial) {
        const glm::vec3 corner = inBall(random) * 300.F + glm::vec3{0, 0, 200};
        const glm::vec3 along = inBall(random) * 400.F;
        const glm::vec3 across = inBall(random) * 400.F;
        DrawList engraved;
        const Projector projector{Canvas{engraved, {1280, 720}}, lastQuarter, 50};
        const Engraver engraver{projector, glm::mat3{1}};
        Needle needle{engraver, {0}};
        for (int step = 0; step <= 20; ++step) {
            const glm::vec3 edge = corner + along * (static_cast<float>(step) / 20);
            needle.add({edge, edge + across, unpainted, white, white});
        }
        needle.finish();
        DrawList plain;
        Projector{Canvas{plain, {1280, 720}}, lastQuarter, 50}.fill(
            std::array{corner, corner + along, corner + along + across, corner + across}, white);
        // A sliver that lies wholly within a pen's width of the edge may be left out.
        CHECK(std::abs(test::filledArea(engraved) - test::filledArea(plain)) < 200);
        CHECK(test::countSpills(engraved, lastQuarter) == 0);
    }
}

TEST_CASE("a sky stays in its view, is never black, and stays dark whatever colours a pack gives") {
    Random random{5};
    for (const game::Seamark seamark : every<game::Seamark>) {
        const game::ArenaLook glaring{.water = 0xFFFFFF,
                                      .banks = 0xFFFF00,
                                      .deeps = 0xFFFFFF,
                                      .sunDegrees = 0,
                                      .seamark = seamark};
        game::ArenaLook look =
            seamark == game::Seamark::Comet ? glaring : seededLook(random.next());
        look.seamark = seamark;
        for (const Rect& view : {lastQuarter, Rect{0, 0, 1280, 360}})
            CHECK(test::countSpills(
                      pictureOf(skyOf(look), facingSeamark(between(random, -0.8F, 0.8F)), view),
                      view) == 0);

        const DrawList away = pictureOf(skyOf(look), facingSeamark(-2), lastQuarter);
        std::multiset<int> seen;
        for (int i = 0; i < 40; ++i)
            seen.insert(test::lightness(
                test::colourAt(away, lastQuarter.at(between(random, 0, 1),
                                                    0.025F * static_cast<float>(i) + 0.01F))));
        CHECK(*seen.begin() > 40);
        CHECK(*std::next(seen.rbegin(), 4) < 765 / 3);
    }
}

TEST_CASE("a seed gives one sky, however many others have been drawn since") {
    const auto endsOf = [](std::uint64_t seed) {
        std::vector<Point> ends;
        for (const Shape& shape :
             pictureOf(skyOf(seededLook(seed)), glm::mat3{1}, lastQuarter).shapes)
            ends.push_back(shape.b);
        return ends;
    };
    const std::vector<Point> first = endsOf(0);
    for (std::uint64_t seed = 1; seed <= 4; ++seed)
        CHECK((endsOf(seed) != first));
    CHECK((endsOf(0) == first));
}

TEST_CASE("each arena has a sky of its own, and no system's seamark looks like a planet") {
    std::set<int> seeds;
    for (const game::Arena& arena : test::standard().arena.arenas)
        CHECK(seeds.insert(arena.look.seed).second);
    std::set<game::Seamark> seamarks;
    for (const galaxy::System& system : test::standard().chart.systemsOf(1))
        seamarks.insert(seededLook(system.seed).seamark);
    CHECK(seamarks.size() == 5);
    CHECK_FALSE(seamarks.contains(game::Seamark::Giant));
    CHECK_FALSE(seamarks.contains(game::Seamark::Moons));
}

TEST_CASE("a planet has lines to see, and none of them long, from far off to just above it") {
    for (const int distance : {300'000, 50'000, 30'000, 26'000, 25'200}) {
        const DrawList list = pictureOf({.planet = Body{vectorOf(0, 0, distance)}}, glm::mat3{1});
        int lines = 0;
        float longest = 0;
        for (const Shape& shape : list.shapes) {
            if (shape.kind != Shape::Kind::Line || shape.glows || shape.colour.alpha < 20) continue;
            ++lines;
            longest = std::max(longest, glm::distance(shape.a, shape.b));
        }
        CHECK(lines > 40);
        CHECK(longest < 40);
    }
}

} // namespace twinwake::render
