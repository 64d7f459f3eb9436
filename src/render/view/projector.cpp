#include "twinwake/render/projector.hpp"

#include "canvas/clip.hpp"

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
    const std::optional<Stretch> seen = inFrustum(from, to, lens_.spread(), nearPlane_);
    if (!seen) return;
    canvas_.line(project(partWay(from, to, seen->from)), project(partWay(from, to, seen->to)), pen);
}

void Projector::strand(const glm::vec3& from, const glm::vec3& to, const Pen& pen,
                       Colour last) const {
    const std::optional<Stretch> seen = inFrustum(from, to, lens_.spread(), nearPlane_);
    if (!seen) return;
    canvas_.strand(project(partWay(from, to, seen->from)), project(partWay(from, to, seen->to)),
                   pen, last);
}

void Projector::fill(std::span<const glm::vec3> corners, Colour colour) const {
    using glm::vec3;
    std::array<vec3, maxCorners> first;
    std::array<vec3, maxCorners> second;
    if (!std::ranges::all_of(corners, [this](const vec3& p) { return sees(p); })) {
        const Point spread = lens_.spread();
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
    TintedCorners<Point> pixels;
    const auto addAll = [&](std::span<const Corner> kept) {
        for (std::size_t i = 0; i < kept.size(); ++i)
            pixels[i] = {lens_.project(kept[i].place), kept[i].colour};
        shadeClipped(canvas_.shapes(), {pixels.data(), kept.size()}, glows,
                     canvas_.inPixels().bounds());
    };
    if (std::ranges::all_of(corners, [this](const Corner& c) { return sees(c.place); }))
        return addAll(corners);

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
    addAll(corners);
}

void Projector::halo(const glm::vec3& centre, float radius, Colour colour) const {
    if (centre.z >= nearPlane_)
        canvas_.halo(project(centre), apparentSize(radius, centre.z), colour);
}

void Projector::dot(const glm::vec3& centre, float radius, Colour colour, bool glows) const {
    if (centre.z >= nearPlane_) canvas_.disc(project(centre), radius, colour, glows);
}

} // namespace twinwake::render
