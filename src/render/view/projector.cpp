#include "twinwake/render/projector.hpp"

#include "canvas/clip.hpp"

#include <glm/vec4.hpp>

#include <functional>
#include <utility>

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

/// Cuts a polygon by just those sides that it crosses, from one `room` to the other and back.
template <class Corner>
std::span<const Corner> cutToFrustum(const Projector& projector, float nearPlane,
                                     std::span<const Corner> corners,
                                     std::array<std::span<Corner>, 2> room, auto placeOf) {
    unsigned any = 0;
    unsigned all = ~0U;
    for (const Corner& corner : corners) {
        const unsigned beyond = projector.sidesBeyond(std::invoke(placeOf, corner));
        any |= beyond;
        all &= beyond;
    }
    if (all != 0) return {};
    const Point spread = projector.lens().spread();
    const std::array<glm::vec4, 5> sides{{{0, 0, 1, -nearPlane},
                                          {-1, 0, spread.x, 0},
                                          {1, 0, spread.x, 0},
                                          {0, -1, spread.y, 0},
                                          {0, 1, spread.y, 0}}};
    for (const glm::vec4& side : sides) {
        if ((any & 1U) != 0) {
            corners = clipPolygon<Corner>(corners, room[0], [&](const Corner& corner) {
                return glm::dot(glm::vec3{side}, std::invoke(placeOf, corner)) + side.w;
            });
            std::swap(room[0], room[1]);
        }
        any >>= 1U;
    }
    return corners;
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
    safeSpread_ = lens.spread() - margin_;
}

// Cutting to the frustum comes before projecting, while the figures are still small enough for
// single precision.

[[gnu::flatten]] void Projector::line(const glm::vec3& from, const glm::vec3& to,
                                      const Pen& pen) const {
    if (pen.width > widestPen) return cutLine(from, to, pen);
    line(plot(from), plot(to), pen);
}

[[gnu::flatten, gnu::noinline]] void Projector::cutLine(const glm::vec3& from, const glm::vec3& to,
                                                        const Pen& pen) const {
    const std::optional<Stretch> seen = inFrustum(from, to, lens_.spread(), nearPlane_);
    if (!seen) return;
    canvas_.line(project(partWay(from, to, seen->from)), project(partWay(from, to, seen->to)), pen);
}

[[gnu::noinline]] void Projector::strand(const glm::vec3& from, const glm::vec3& to, const Pen& pen,
                                         Colour last) const {
    Shapes& shapes = canvas_.shapes();
    const std::size_t before = shapes.size();
    line(from, to, pen);
    if (shapes.size() > before) shapes.back().shades = std::array{last, last};
}

[[gnu::flatten]] void Projector::fill(std::span<const glm::vec3> corners, Colour colour) const {
    if (corners.size() < 3) return;
    for (const glm::vec3& corner : corners)
        if (!wellInside(corner)) return cutFill(corners, colour);
    const Point first = lens_.project(corners[0]);
    Point last = lens_.project(corners[1]);
    for (const glm::vec3& corner : corners.subspan(2)) {
        const Point next = lens_.project(corner);
        setTriangle(canvas_.shapes().emplace_back(), colour, first, std::exchange(last, next),
                    next);
    }
}

[[gnu::noinline]] void Projector::cutFill(std::span<const glm::vec3> corners, Colour colour) const {
    std::array<glm::vec3, maxCorners> first;
    std::array<glm::vec3, maxCorners> second;
    corners = cutToFrustum<glm::vec3>(*this, nearPlane_, corners, {first, second}, std::identity{});
    std::array<Point, maxCorners> pixels;
    const std::size_t count = std::min(corners.size(), pixels.size());
    if (count < 3) return;
    for (std::size_t i = 0; i < count; ++i)
        pixels[i] = lens_.project(corners[i]);
    fillClipped(canvas_.shapes(), {pixels.data(), count}, colour, canvas_.inPixels().bounds());
}

[[gnu::flatten, gnu::noinline]] void Projector::shade(std::span<const Tinted<glm::vec3>> corners,
                                                      bool glows) const {
    using Corner = Tinted<glm::vec3>;
    corners = corners.first(std::min(corners.size(), maxTinted));
    if (std::ranges::all_of(corners, [this](const Corner& c) { return wellInside(c.place); })) {
        for (std::size_t i = 2; i < corners.size(); ++i)
            addShape({Shape::Kind::Triangle, glows, corners[0].colour, 0,
                      lens_.project(corners[0].place), lens_.project(corners[i - 1].place),
                      lens_.project(corners[i].place),
                      std::array{corners[i - 1].colour, corners[i].colour}});
        return;
    }
    TintedCorners<glm::vec3> first;
    TintedCorners<glm::vec3> second;
    corners = cutToFrustum<Corner>(*this, nearPlane_, corners, {first, second}, &Corner::place);
    if (corners.empty()) return;
    TintedCorners<Point> pixels;
    for (std::size_t i = 0; i < corners.size(); ++i)
        pixels[i] = {lens_.project(corners[i].place), corners[i].colour};
    shadeClipped(canvas_.shapes(), {pixels.data(), corners.size()}, glows,
                 canvas_.inPixels().bounds());
}

[[gnu::flatten, gnu::noinline]] void Projector::veil(const Plot& from, const Plot& to,
                                                     const Plot& hemFrom, const Plot& hemTo,
                                                     Colour first, Colour last) const {
    if (outOfView(from.beyond & to.beyond & hemFrom.beyond & hemTo.beyond)) return;
    const std::array clear{faded(last, 0), faded(first, 0)};
    if ((from.beyond | to.beyond | hemFrom.beyond | hemTo.beyond) != 0)
        return shade(std::array<Tinted<glm::vec3>, 4>{{{from.place, first},
                                                       {to.place, last},
                                                       {hemTo.place, clear[0]},
                                                       {hemFrom.place, clear[1]}}},
                     true);
    addShape({Shape::Kind::Triangle, true, first, 0, from.pixel, to.pixel, hemTo.pixel,
              std::array{last, clear[0]}});
    addShape(
        {Shape::Kind::Triangle, true, first, 0, from.pixel, hemTo.pixel, hemFrom.pixel, clear});
}

void Projector::halo(const glm::vec3& centre, float radius, Colour colour) const {
    if (centre.z >= nearPlane_)
        canvas_.halo(project(centre), apparentSize(radius, centre.z), colour);
}

void Projector::dot(const glm::vec3& centre, float radius, Colour colour, bool glows) const {
    if (centre.z >= nearPlane_) canvas_.disc(project(centre), radius, colour, glows);
}

} // namespace twinwake::render
