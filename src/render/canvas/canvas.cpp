#include "twinwake/render/canvas.hpp"

#include "canvas/clip.hpp"

#include <cmath>

namespace twinwake::render {
namespace {

constexpr float glowReachInUnits = 5;

Rect times(const Rect& rect, float factor) {
    return {rect.left * factor, rect.top * factor, rect.width * factor, rect.height * factor};
}

/// Kept out of line, since few lines need it.
[[gnu::noinline]] bool cutTo(const Rect& area, Point& from, Point& to) {
    return clipLine(from, to, area);
}

/// Enough sides that a curve strays about a fifth of a pixel from true.
int sidesFor(float radiusInPixels, float sweep) {
    const float perTurn = std::clamp(5 * std::sqrt(std::max(0.F, radiusInPixels)), 10.F, 250.F);
    return std::max(1, static_cast<int>(std::ceil(perTurn * std::abs(sweep) / (2 * pi))));
}

FixedList<Point, 8> cornersOf(const Rect& rect, float chamfer) {
    if (chamfer <= 0) return {rect.at(0, 0), rect.at(1, 0), rect.at(1, 1), rect.at(0, 1)};
    const Rect wide = rect.inset(0, chamfer);
    const Rect tall = rect.inset(chamfer, 0);
    return {tall.at(0, 0), tall.at(1, 0), wide.at(1, 0), wide.at(1, 1),
            tall.at(1, 1), tall.at(0, 1), wide.at(0, 1), wide.at(0, 0)};
}

/// Sized so that all look about as heavy as a circle of radius 1.
FixedList<Point, 4> cornersOf(Marker marker) {
    if (marker == Marker::Triangle) return {{0, -1.1F}, {1.15F, 0.9F}, {-1.15F, 0.9F}};
    if (marker == Marker::Diamond) return {{0, -1.25F}, {1.1F, 0}, {0, 1.25F}, {-1.1F, 0}};
    return {{-0.9F, -0.9F}, {0.9F, -0.9F}, {0.9F, 0.9F}, {-0.9F, 0.9F}};
}

} // namespace

Point heading(float angle) {
    return {std::cos(angle), std::sin(angle)};
}

Canvas::Canvas(DrawList& list, Point pixels, const Palette& palette)
    : list_{&list}, palette_{&palette}, scale_{1},
      clip_{0, 0, std::max(pixels.x, 1.F), std::max(pixels.y, 1.F)} {
    scale_ = std::min(clip_.width / layoutWidth, clip_.height / layoutHeight);
    list.size = clip_.size();
    list.glowReach = glowReachInUnits * scale_;
    list.shapes.clear();
    list.panes.clear();
}

Canvas Canvas::clipped(const Rect& area) const {
    Canvas part = *this;
    part.clip_ = overlap(clip_, times(area, scale_));
    return part;
}

Canvas Canvas::scaled(float factor) const {
    Canvas zoomed = *this;
    zoomed.scale_ *= factor;
    return zoomed;
}

Canvas Canvas::withPalette(const Palette& palette) const {
    Canvas recoloured = *this;
    recoloured.palette_ = &palette;
    return recoloured;
}

Canvas Canvas::inPixels() const {
    Canvas plain = *this;
    plain.scale_ = 1;
    return plain;
}

Rect Canvas::bounds() const {
    return times(clip_, 1 / scale_);
}

void Canvas::keepBloomIn() const {
    list_->panes.add({clip_.at(0, 0), clip_.at(1, 1)});
}

[[gnu::flatten]] void Canvas::line(Point from, Point to, const Pen& pen) const {
    const float width = std::max(pen.width * scale_, 1.F);
    if (width > clip_.width || width > clip_.height) return;
    from *= scale_;
    to *= scale_;
    const Rect room = clip_.inset(width / 2);
    if ((room.contains(from) && room.contains(to)) || cutTo(room, from, to))
        append(list_->shapes, {Shape::Kind::Line, pen.glows, pen.colour, width, from, to});
}

void Canvas::strand(Point from, Point to, const Pen& pen, Colour last) const {
    const std::size_t before = list_->shapes.size();
    line(from, to, pen);
    if (list_->shapes.size() > before) list_->shapes.back().shades = std::array{last, last};
}

void Canvas::polyline(std::span<const Point> points, const Pen& pen) const {
    for (std::size_t i = 1; i < points.size(); ++i)
        line(points[i - 1], points[i], pen);
}

void Canvas::outline(std::span<const Point> corners, const Pen& pen) const {
    polyline(corners, pen);
    if (corners.size() > 2) line(corners.back(), corners.front(), pen);
}

void Canvas::outline(const Rect& rect, const Pen& pen, float chamfer) const {
    outline(cornersOf(rect, chamfer), pen);
}

void Canvas::circle(Point centre, float radius, const Pen& pen) const {
    ellipse(centre, {radius, radius}, pen);
}

void Canvas::ellipse(Point centre, Point radii, const Pen& pen) const {
    arc(centre, radii, 0, 2 * pi, pen);
}

void Canvas::arc(Point centre, Point radii, float from, float to, const Pen& pen) const {
    const int sides = sidesFor(std::max(radii.x, radii.y) * scale_, to - from);
    const Point step = heading((to - from) / static_cast<float>(sides));
    Point way = heading(from);
    for (int side = 0; side < sides; ++side) {
        const Point next = turnedBy(way, step);
        line(centre + radii * way, centre + radii * next, pen);
        way = next;
    }
}

void Canvas::fill(std::span<const Point> corners, Colour colour) const {
    if (clip_.width <= 0 || clip_.height <= 0) return;
    std::array<Point, maxCorners> pixels;
    const std::size_t count = std::min(corners.size(), pixels.size());
    for (std::size_t i = 0; i < count; ++i)
        pixels[i] = corners[i] * scale_;
    fillClipped(list_->shapes, {pixels.data(), count}, colour, clip_);
}

void Canvas::fill(const Rect& rect, Colour colour, float chamfer) const {
    if (chamfer > 0) return fill(cornersOf(rect, chamfer), colour);
    const Rect box = overlap(clip_, times(rect, scale_));
    const bool hasArea = box.width > 0 && box.height > 0;
    if (!hasArea || !std::isfinite(rect.right() + rect.bottom())) return;
    setTriangle(list_->shapes.emplace_back(), colour, box.at(0, 0), box.at(1, 0), box.at(1, 1));
    setTriangle(list_->shapes.emplace_back(), colour, box.at(0, 0), box.at(1, 1), box.at(0, 1));
}

void Canvas::shade(std::span<const Tinted<Point>> corners, bool glows) const {
    if (clip_.width <= 0 || clip_.height <= 0) return;
    std::array<Tinted<Point>, maxTinted> pixels;
    const std::size_t count = std::min(corners.size(), pixels.size());
    for (std::size_t i = 0; i < count; ++i)
        pixels[i] = {corners[i].place * scale_, corners[i].colour};
    shadeClipped(list_->shapes, {pixels.data(), count}, glows, clip_);
}

[[gnu::noinline]] void Canvas::fillEllipse(Point centre, Point radii, Colour colour) const {
    std::array<Point, maxCorners> corners;
    const int sides = sidesFor(std::max(radii.x, radii.y) * scale_, 2 * pi);
    const Point step = heading(2 * pi / static_cast<float>(sides));
    Point way{1, 0};
    for (int side = 0; side < sides; ++side, way = turnedBy(way, step))
        corners[side] = centre + radii * way;
    fill(std::span{corners}.first(sides), colour);
}

[[gnu::flatten]] void Canvas::disc(Point centre, float radius, Colour colour, bool glows) const {
    const Point at = centre * scale_;
    const float size = std::max(radius * scale_, 0.5F);
    const float room = std::min(
        {at.x - clip_.left, clip_.right() - at.x, at.y - clip_.top, clip_.bottom() - at.y});
    if (room >= size)
        append(list_->shapes, {Shape::Kind::Disc, glows, colour, size, at});
    else if (room > -size)
        fillEllipse(centre, {radius, radius}, colour);
}

void Canvas::halo(Point centre, float radius, Colour colour) const {
    const Point at = centre * scale_;
    const float size = radius * scale_;
    const Rect box = overlap(clip_, Rect::about(at, Point{2 * size}));
    if (box.width > 0 && box.height > 0 && std::isfinite(at.x + at.y + size))
        list_->shapes.push_back(
            {Shape::Kind::Halo, true, colour, size, at, box.at(0, 0), box.at(1, 1)});
}

void Canvas::bar(const Rect& rect, float share, Colour colour, int cells) const {
    const float gap = std::max(1.5F, 1 / scale_);
    for (int index = 0; index < cells; ++index) {
        Rect cell = rect.column(index, cells, gap);
        const float full = share * static_cast<float>(cells) - static_cast<float>(index);
        if (full > 0) fill(cell.cutLeft(cell.width * full), colour);
        if (full < 1) fill(cell, faded(palette_->faint, 0.8F));
    }
}

void Canvas::marker(Point centre, float radius, const Livery& livery, bool filled) const {
    const Pen pen{livery.colour, std::clamp(radius / 4, 1.F, 2.F)};
    if (livery.marker == Marker::Circle) {
        if (filled) return disc(centre, radius + pen.width / 2, livery.colour, true);
        return circle(centre, radius, pen);
    }
    auto corners = cornersOf(livery.marker);
    for (Point& corner : corners)
        corner = centre + corner * radius;
    if (filled) fill(corners, livery.colour);
    outline(corners, pen);
}

} // namespace twinwake::render
