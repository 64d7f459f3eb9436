#include "twinwake/render/projector.hpp"

#include "canvas/clip.hpp"

#include <functional>

namespace twinwake::render {
namespace {

std::optional<Stretch> inFrustum(const glm::vec3& from, const glm::vec3& to, Point spread,
                                 float nearPlane) {
    const Point atFrom = spread * from.z;
    const Point atTo = spread * to.z;
    Stretch seen;
    if (!seen.keep(from.z - nearPlane, to.z - nearPlane) ||
        !seen.keep(atFrom.x + from.x, atTo.x + to.x) ||
        !seen.keep(atFrom.x - from.x, atTo.x - to.x) ||
        !seen.keep(atFrom.y + from.y, atTo.y + to.y) ||
        !seen.keep(atFrom.y - from.y, atTo.y - to.y))
        return std::nullopt;
    return seen;
}

bool allBeyondOneSide(const auto& corners, Point spread, auto placeOf) {
    unsigned sides = 0b1111;
    for (const auto& corner : corners) {
        const glm::vec3& p = std::invoke(placeOf, corner);
        const Point edge = spread * p.z;
        sides &= (p.x > edge.x ? 1U : 0) | (p.x < -edge.x ? 2U : 0) | (p.y > edge.y ? 4U : 0) |
                 (p.y < -edge.y ? 8U : 0);
    }
    return sides != 0;
}

} // namespace

Projector::Projector(const Canvas& canvas, const Rect& viewport, int fieldOfView, float nearPlane)
    : Projector{canvas, viewport, Lens{canvas.clipped(viewport).inPixels().bounds(), fieldOfView},
                nearPlane} {}

Projector::Projector(const Canvas& canvas, const Rect& viewport, const Lens& lens, float nearPlane)
    : canvas_{canvas.clipped(viewport)}, lens_{lens}, nearPlane_{nearPlane} {
    const Rect clip = canvas_.inPixels().bounds();
    const Point half = lens.spread() * lens.focalLength();
    const Point first = lens.centre() - half;
    const Point last = lens.centre() + half;
    const float cropped = std::max({0.F, clip.left - first.x, clip.top - first.y,
                                    last.x - clip.right(), last.y - clip.bottom()});
    margin_ = (cropped + widestPen * canvas.pixelsPerUnit() / 2 + 1) / lens.focalLength();
}

// Cutting to the frustum comes before projecting, while the figures are still small enough for
// single precision.

void Projector::line(const glm::vec3& from, const glm::vec3& to, const Pen& pen) const {
    if (pen.width <= widestPen && wellInside(from) && wellInside(to))
        return canvas_.shapes().push_back({Shape::Kind::Line, pen.glows, pen.colour,
                                           std::max(pen.width * canvas_.pixelsPerUnit(), 1.F),
                                           lens_.project(from), lens_.project(to)});
    const std::optional<Stretch> seen = inFrustum(from, to, lens_.spread(), nearPlane_);
    if (!seen) return;
    canvas_.line(project(partWay(from, to, seen->from)), project(partWay(from, to, seen->to)), pen);
}

void Projector::strand(const glm::vec3& from, const glm::vec3& to, const Pen& pen,
                       Colour last) const {
    Shapes& shapes = canvas_.shapes();
    const std::size_t before = shapes.size();
    line(from, to, pen);
    if (shapes.size() > before) shapes.back().shades = std::array{last, last};
}

void Projector::fill(std::span<const glm::vec3> corners, Colour colour) const {
    using glm::vec3;
    std::array<vec3, maxCorners> first;
    std::array<vec3, maxCorners> second;
    if (!std::ranges::all_of(corners, [this](const vec3& p) { return sees(p); })) {
        const Point spread = lens_.spread();
        if (allBeyondOneSide(corners, spread, std::identity{})) return;
        corners = clipPolygon<vec3>(corners, first, [&](vec3 p) { return p.z - nearPlane_; });
        for (const float side : {-1.F, 1.F}) {
            corners = clipPolygon<vec3>(corners, second,
                                        [&](vec3 p) { return p.z * spread.x + p.x * side; });
            corners = clipPolygon<vec3>(corners, first,
                                        [&](vec3 p) { return p.z * spread.y + p.y * side; });
        }
    }
    std::array<Point, maxCorners> pixels;
    const std::size_t count = std::min(corners.size(), pixels.size());
    if (count < 3) return;
    for (std::size_t i = 0; i < count; ++i)
        pixels[i] = lens_.project(corners[i]);
    fillClipped(canvas_.shapes(), {pixels.data(), count}, colour, canvas_.inPixels().bounds());
}

void Projector::shade(std::span<const Tinted<glm::vec3>> corners, bool glows) const {
    using Corner = Tinted<glm::vec3>;
    corners = corners.first(std::min(corners.size(), maxTinted));
    if (std::ranges::all_of(corners, [this](const Corner& c) { return wellInside(c.place); })) {
        for (std::size_t i = 2; i < corners.size(); ++i)
            canvas_.shapes().push_back({Shape::Kind::Triangle, glows, corners[0].colour, 0,
                                        lens_.project(corners[0].place),
                                        lens_.project(corners[i - 1].place),
                                        lens_.project(corners[i].place),
                                        std::array{corners[i - 1].colour, corners[i].colour}});
        return;
    }
    if (allBeyondOneSide(corners, lens_.spread(), &Corner::place)) return;

    TintedCorners<glm::vec3> first;
    TintedCorners<glm::vec3> second;
    const Point spread = lens_.spread();
    corners = clipPolygon<Corner>(corners, first, [&](Corner c) { return c.place.z - nearPlane_; });
    for (const float side : {-1.F, 1.F}) {
        corners = clipPolygon<Corner>(
            corners, second, [&](Corner c) { return c.place.z * spread.x + c.place.x * side; });
        corners = clipPolygon<Corner>(
            corners, first, [&](Corner c) { return c.place.z * spread.y + c.place.y * side; });
    }
    TintedCorners<Point> pixels;
    for (std::size_t i = 0; i < corners.size(); ++i)
        pixels[i] = {lens_.project(corners[i].place), corners[i].colour};
    shadeClipped(canvas_.shapes(), {pixels.data(), corners.size()}, glows,
                 canvas_.inPixels().bounds());
}

void Projector::halo(const glm::vec3& centre, float radius, Colour colour) const {
    if (centre.z >= nearPlane_)
        canvas_.halo(project(centre), apparentSize(radius, centre.z), colour);
}

void Projector::dot(const glm::vec3& centre, float radius, Colour colour, bool glows) const {
    if (centre.z >= nearPlane_) canvas_.disc(project(centre), radius, colour, glows);
}

} // namespace twinwake::render
