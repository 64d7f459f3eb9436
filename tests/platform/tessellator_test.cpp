#include "tessellator.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>

namespace twinwake::platform {
namespace {

using render::Point;
using render::Shape;

/// Draws as the graphics card would, one point at a time.
class Sampler {
public:
    explicit Sampler(render::Shapes shapes) {
        tessellate({{200, 200}, glowReach, std::move(shapes)}, brushes_, vertices_);
    }

    [[nodiscard]] std::size_t triangles() const { return vertices_.size() / 3; }

    [[nodiscard]] float opacityAt(Point point) const {
        point += Point{0.0013F, 0.0007F}; // Off the seams, which belong to two triangles.
        const auto cross = [](Point a, Point b) { return a.x * b.y - a.y * b.x; };
        float opacity = 0;
        for (std::size_t i = 0; i < vertices_.size(); i += 3) {
            const Vertex &a = vertices_[i], &b = vertices_[i + 1], &c = vertices_[i + 2];
            const float area = cross(b.position - a.position, c.position - a.position);
            const float u = cross(point - a.position, c.position - a.position) / area;
            const float v = cross(b.position - a.position, point - a.position) / area;
            if (area == 0 || u < 0 || v < 0 || u + v > 1) continue;
            const glm::uvec2 texel{a.texel + (b.texel - a.texel) * u + (c.texel - a.texel) * v};
            const int light = texels_.at(texel.y * brushes_.size().x + texel.x).red;
            opacity += (1 - opacity) * static_cast<float>(light * a.colour.alpha) / (255 * 255);
        }
        return opacity;
    }

private:
    static constexpr float glowReach = 6;

    Brushes brushes_{glowReach};
    std::vector<render::Colour> texels_ = brushes_.paint();
    std::vector<Vertex> vertices_;
};

Shape lineOf(Point from, Point to, float width, bool glows = false) {
    return {Shape::Kind::Line, glows, {255, 255, 255}, width, from, to};
}

} // namespace

TEST_CASE("the ink across a line adds up to its width, however thin or wide") {
    for (const float width : {0.4F, 1.0F, 1.5F, 3.0F, 8.5F, 9.0F, 30.0F}) {
        const Sampler sampler{{lineOf({50, 100}, {150, 100}, width)}};
        float ink = 0;
        for (int step = 0; step < 500; ++step)
            ink += sampler.opacityAt({90, 75 + static_cast<float>(step) / 10}) / 10;
        CHECK(std::abs(ink - width) < 0.15F);
    }
}

TEST_CASE("ends and discs are round") {
    for (const float radius : {4.0F, 20.0F}) {
        const Shape disc{Shape::Kind::Disc, false, {255, 255, 255}, radius, {100, 100}};
        for (const Shape& shape : {disc, lineOf({20, 100}, {100, 100}, 2 * radius)}) {
            const Sampler sampler{{shape}};
            for (int step = -5; step <= 5; ++step) {
                const float angle = 0.3F * static_cast<float>(step);
                const Point out{std::cos(angle), std::sin(angle)};
                CHECK(sampler.opacityAt(Point{100, 100} + out * (radius - 1)) == 1);
                CHECK(sampler.opacityAt(Point{100, 100} + out * (radius + 1)) == 0);
            }
        }
    }
}

TEST_CASE("a glow is faint, fades away, and has no bead at a gentle joint") {
    const Sampler sampler{
        {lineOf({20, 100}, {100, 100}, 2, true), lineOf({100, 100}, {180, 110}, 2, true)}};
    const float near = sampler.opacityAt({60, 102.7F});
    CHECK((near > 0.05F && near < 0.3F));
    CHECK(sampler.opacityAt({60, 105}) < near);
    CHECK(sampler.opacityAt({60, 107.5F}) == 0);
    CHECK(sampler.opacityAt({99, 102.7F}) == doctest::Approx(near));
    CHECK(sampler.triangles() == 8);
}

TEST_CASE("only light blooms, and what is filled over it hides its bloom too") {
    const Brushes brushes{3};
    const auto lightOf = [&](render::Shapes shapes) {
        std::vector<Vertex> vertices;
        tessellateLight({{200, 200}, 3, std::move(shapes)}, brushes, 0.25F, vertices);
        return vertices;
    };
    CHECK(lightOf({lineOf({40, 100}, {160, 100}, 2)}).empty()); // As text is drawn.

    const Shape plate{Shape::Kind::Triangle, false, {90, 90, 90}, 0, {0, 0}, {200, 0}, {0, 200}};
    const std::vector<Vertex> vertices = lightOf({lineOf({40, 100}, {160, 100}, 2, true), plate});
    REQUIRE(vertices.size() == 9);
    CHECK(vertices.front().position.x == 10);
    CHECK(vertices.front().colour.red > 0);
    CHECK(vertices.back().position == Point{0, 50});
    CHECK(vertices.back().colour == render::Colour{0, 0, 0, 255});
}

TEST_CASE("a triangle is solid, and a line of no length is a dot") {
    const Sampler sampler{{{Shape::Kind::Triangle, false, {9, 9, 9}, 0, {0, 0}, {50, 0}, {0, 50}},
                           lineOf({100, 100}, {100, 100}, 4)}};
    CHECK(sampler.opacityAt({1, 1}) == 1);
    CHECK(sampler.opacityAt({100, 100}) == 1);
    CHECK(sampler.triangles() == 3);
}

} // namespace twinwake::platform
