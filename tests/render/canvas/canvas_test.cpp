#include "canvas/clip.hpp"
#include "effects/chance.hpp"
#include "pictures.hpp"
#include "twinwake/render/canvas.hpp"
#include "twinwake/render/options.hpp"
#include "twinwake/render/svg.hpp"

#include <doctest/doctest.h>

namespace twinwake::render {

TEST_CASE("layout units are at least 1280 by 720 in any window") {
    DrawList list;
    CHECK(Canvas{list, {1920, 1080}}.bounds() == Rect{0, 0, 1280, 720});
    CHECK(Canvas{list, {800, 600}}.bounds().height == doctest::Approx(960));
    CHECK(Canvas{list, {3440, 1440}}.bounds() == Rect{0, 0, 1720, 720});

    Canvas{list, {2560, 1440}}.line({10, 20}, {30, 40}, {white, 2});
    REQUIRE(list.shapes.size() == 1);
    CHECK(list.shapes[0].b == Point{60, 80});
    CHECK(list.shapes[0].size == 4);
}

TEST_CASE("a screen is split into equal parts") {
    const Rect whole{0, 0, 1280, 720};
    CHECK(splitScreen(whole, 1)[0] == whole);
    CHECK(splitScreen(whole, 2)[1] == Rect{0, 360, 1280, 360});
    CHECK(splitScreen(whole, 2, Split::SideBySide)[1] == Rect{640, 0, 640, 720});
    CHECK(splitScreen(whole, 3).size() == 3);
    CHECK(splitScreen(whole, 3)[2] == Rect{0, 360, 640, 360});
    CHECK(splitScreen(whole, 4)[3] == Rect{640, 360, 640, 360});
}

TEST_CASE("clipping a line keeps just the part that sampling finds inside") {
    const Rect area{100, 50, 200, 120};
    Random random = Random::stream(1);
    for (int trial = 0; trial < 300; ++trial) {
        const Point from{between(random, -100, 500), between(random, -100, 300)};
        const Point to{between(random, -100, 500), between(random, -100, 300)};
        constexpr float samples = 400;
        float inside = 0;
        for (int i = 0; i < static_cast<int>(samples); ++i)
            if (area.contains(from + (to - from) * (static_cast<float>(i) / samples))) ++inside;

        Point a = from;
        Point b = to;
        const float kept = clipLine(a, b, area) ? glm::distance(a, b) : 0;
        CHECK(std::abs(kept / glm::distance(from, to) - inside / samples) <= 1.5F / samples);
    }
}

TEST_CASE("a fill that crosses the clip keeps the area inside") {
    DrawList list;
    Canvas{list, {1280, 720}}.clipped({100, 100, 200, 200}).fill(Rect{250, 0, 500, 140}, white);
    CHECK(test::filledArea(list) == doctest::Approx(50 * 40));

    Canvas{list, {1280, 720}}.clipped({100, 100, 200, 200}).disc({100, 100}, 80, white);
    CHECK(test::filledArea(list) == doctest::Approx(pi * 80 * 80 / 4).epsilon(0.01));
}

TEST_CASE("nothing that a canvas draws leaves its clip") {
    DrawList list;
    const Rect area{300, 200, 400, 250};
    const Canvas canvas = Canvas{list, {1280, 720}}.clipped(area);
    Random random = Random::stream(2);
    for (const float reach : {900.F, 1e6F, 1e30F}) {
        for (int trial = 0; trial < 60; ++trial) {
            const auto anywhere = [&] {
                return Point{between(random, -0.1F, 1), between(random, -0.1F, 1)} * reach;
            };
            const std::array corners{anywhere(), anywhere(), anywhere()};
            canvas.outline(corners, {white, 6});
            canvas.fill(corners, white);
            canvas.disc(corners[0], reach / 8, white);
            canvas.circle(corners[1], reach / 5, {});
            canvas.text(corners[2], "Spill", {.size = 60});
        }
    }
    canvas.line({std::numeric_limits<float>::quiet_NaN(), 300}, {400, 300}, {});
    CHECK(list.shapes.size() > 500);
    CHECK(test::countSpills(list, area) == 0);
}

TEST_CASE("a bar fills its share, and no more than all of itself") {
    DrawList list;
    for (const auto& [share, lit] : {std::pair{-1.F, 0.F}, {0.25F, 0.25F}, {3.F, 1.F}}) {
        Canvas{list, {1280, 720}}.bar({10, 10, 200, 10}, share, white);
        std::erase_if(list.shapes, [](const Shape& shape) { return shape.colour != white; });
        CHECK(test::filledArea(list) == doctest::Approx(2000 * lit));
    }
}

TEST_CASE("seats differ in shape as well as colour, in every palette") {
    for (const PaletteKind kind : every<PaletteKind>) {
        const auto& seats = paletteOf(kind).seats;
        for (const Livery& livery : seats) {
            CHECK(std::ranges::count(seats, livery.colour, &Livery::colour) == 1);
            CHECK(std::ranges::count(seats, livery.marker, &Livery::marker) == 1);
        }
    }
}

TEST_CASE("an SVG has each shape, in order") {
    DrawList list;
    const Canvas canvas{list, {1280, 720}};
    canvas.line({1, 2}, {30, 40}, {{255, 0, 16}, 2, false});
    canvas.disc({50, 60}, 7, {0, 0, 255, 51});
    const std::string svg = toSvg(list);
    const auto line = svg.find(
        R"(<line x1="1.00" y1="2.00" x2="30.00" y2="40.00" stroke-width="2.00" stroke="#ff0010"/>)");
    const auto disc =
        svg.find(R"(<circle cx="50.00" cy="60.00" r="7.00" fill="#0000ff" opacity="0.200"/>)");
    CHECK(svg.find(R"(viewBox="0 0 1280 720")") < line);
    CHECK(line < disc);
    CHECK(disc < svg.find("</svg>"));
}

} // namespace twinwake::render
