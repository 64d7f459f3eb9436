#include "twinwake/render/raster.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include <cmath>

namespace twinwake::render {
namespace {

glm::vec4 partsOf(Colour colour) {
    return glm::vec4{colour.red, colour.green, colour.blue, colour.alpha} / 255.F;
}

float areaBetween(Point one, Point other) {
    return one.x * other.y - one.y * other.x;
}

class Raster {
public:
    explicit Raster(Point size)
        : size_{size}, pixels_(static_cast<std::size_t>(size_.x) * size_.y) {}

    void draw(const Shape& shape) {
        switch (shape.kind) {
        case Shape::Kind::Line: return drawCapsule(shape, shape.b, shape.size / 2);
        case Shape::Kind::Disc: return drawCapsule(shape, shape.a, shape.size);
        case Shape::Kind::Triangle: return drawTriangle(shape);
        case Shape::Kind::Halo: return drawHalo(shape);
        }
    }

    [[nodiscard]] std::vector<std::uint8_t> bytes() const {
        std::vector<std::uint8_t> all;
        all.reserve(3 * pixels_.size());
        for (const glm::vec3& pixel : pixels_)
            for (const float part : {pixel.x, pixel.y, pixel.z})
                all.push_back(static_cast<std::uint8_t>(std::lround(std::min(part, 1.F) * 255)));
        return all;
    }

private:
    /// `inkAt` gives a colour and its opacity. Light covers only so far as it is bright.
    void paint(Point least, Point most, bool glows, auto inkAt) {
        const glm::ivec2 from{glm::clamp(least, Point{}, Point{size_})};
        const glm::ivec2 to{glm::clamp(glm::ceil(most), Point{}, Point{size_})};
        for (int y = from.y; y < to.y; ++y) {
            for (int x = from.x; x < to.x; ++x) {
                const glm::vec4 ink = inkAt(Point{x, y} + 0.5F);
                if (!(ink.w > 0)) continue;
                const float covers = glows ? std::max({ink.x, ink.y, ink.z}) : 1;
                glm::vec3& pixel = pixels_[static_cast<std::size_t>(y) * size_.x + x];
                pixel = pixel * (1 - covers * ink.w) + glm::vec3{ink} * ink.w;
            }
        }
    }

    void drawCapsule(const Shape& shape, Point end, float radius) {
        const Point run = end - shape.a;
        const float span = std::max(glm::dot(run, run), 1e-6F);
        const glm::vec4 first = partsOf(shape.colour);
        const glm::vec4 last = shape.shades ? partsOf(shape.shades->front()) : first;
        paint(glm::min(shape.a, end) - radius - 1.F, glm::max(shape.a, end) + radius + 1.F,
              shape.glows, [&](Point at) {
                  const float along = std::clamp(glm::dot(at - shape.a, run) / span, 0.F, 1.F);
                  const float inside = radius + 0.5F - glm::distance(at, shape.a + run * along);
                  glm::vec4 ink = glm::mix(first, last, along);
                  ink.w *= std::clamp(inside, 0.F, std::min(2 * radius, 1.F));
                  return ink;
              });
    }

    void drawTriangle(const Shape& shape) {
        const float whole = areaBetween(shape.b - shape.a, shape.c - shape.a);
        if (whole == 0) return;
        const glm::vec4 first = partsOf(shape.colour);
        const glm::vec4 second = shape.shades ? partsOf(shape.shades->front()) : first;
        const glm::vec4 third = shape.shades ? partsOf(shape.shades->back()) : first;
        paint(glm::min(shape.a, glm::min(shape.b, shape.c)),
              glm::max(shape.a, glm::max(shape.b, shape.c)), shape.glows, [&](Point at) {
                  const float towardsB = areaBetween(at - shape.a, shape.c - shape.a) / whole;
                  const float towardsC = areaBetween(shape.b - shape.a, at - shape.a) / whole;
                  if (towardsB < 0 || towardsC < 0 || towardsB + towardsC > 1) return glm::vec4{};
                  return first + (second - first) * towardsB + (third - first) * towardsC;
              });
    }

    void drawHalo(const Shape& shape) {
        paint(shape.b, shape.c, true, [&](Point at) {
            return partsOf(shape.colour) *
                   glm::vec4{1, 1, 1, haloAt(glm::distance(at, shape.a) / shape.size)};
        });
    }

    glm::ivec2 size_;
    std::vector<glm::vec3> pixels_;
};

} // namespace

std::vector<std::uint8_t> toPixels(const DrawList& list) {
    Raster raster{list.size};
    for (const Shape& shape : list.shapes)
        raster.draw(shape);
    return raster.bytes();
}

} // namespace twinwake::render
