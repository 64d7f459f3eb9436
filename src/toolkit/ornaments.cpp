#include "twinwake/toolkit/ornaments.hpp"

#include <array>
#include <cmath>

namespace twinwake::toolkit {
namespace {

using render::heading;
using render::pi;

/// One point of a rose: a kite, dark on one side as if it stood out of the page.
void drawRosePoint(const Canvas& canvas, Point centre, float angle, float reach,
                   render::Colour colour) {
    const Point tip = centre + heading(angle) * reach;
    const Point left = centre + heading(angle - pi / 4) * reach * 0.24F;
    const Point right = centre + heading(angle + pi / 4) * reach * 0.24F;
    canvas.fill(std::array{centre, left, tip}, colour);
    canvas.fill(std::array{centre, tip, right}, mixed(canvas.palette().paper, colour, 0.25F));
    canvas.polyline(std::array{left, tip, right}, {colour, 1, false});
}

} // namespace

void drawNeatline(const Canvas& canvas, const Rect& area, render::Colour colour) {
    constexpr float breadth = 4;
    constexpr float usualBar = 40;
    const Rect inner = area.inset(breadth);
    const auto oddCount = [](float length) { return static_cast<int>(length / usualBar) | 1; };
    for (int bar = 1, count = oddCount(inner.width); bar < count; bar += 2) {
        const Rect column = inner.column(bar, count);
        for (const float top : {area.top, inner.bottom()})
            canvas.fill({column.left, top, column.width, breadth}, colour);
    }
    for (int bar = 1, count = oddCount(inner.height); bar < count; bar += 2) {
        const Rect row = inner.row(bar, count);
        for (const float left : {area.left, inner.right()})
            canvas.fill({left, row.top, breadth, row.height}, colour);
    }
    canvas.outline(area, {colour, 1, false});
    canvas.outline(inner, {colour, 1, false});
}

void drawCompassRose(const Canvas& canvas, Point centre, float radius, render::Colour colour,
                     float turn) {
    const float north = turn - pi / 2;
    const render::Pen pen{colour, 1, false};
    canvas.circle(centre, radius * 0.68F, pen);
    if (radius > 30) {
        constexpr int marks = 32;
        canvas.circle(centre, radius * 0.78F, pen);
        for (int mark = 0; mark < marks; ++mark) {
            const Point out = heading(north + 2 * pi * static_cast<float>(mark) / marks) * radius;
            canvas.line(centre + out * 0.68F, centre + out * 0.78F, pen);
        }
    }
    for (const float quarter : {0.5F, 1.5F, 2.5F, 3.5F})
        drawRosePoint(canvas, centre, north + quarter * pi / 2, radius * 0.62F, colour);
    for (const float quarter : {1.F, 2.F, 3.F, 0.F})
        drawRosePoint(canvas, centre, north + quarter * pi / 2, radius, colour);
}

void drawPlate(const Canvas& canvas, const Rect& area, render::Colour edge) {
    constexpr float cornerLength = 9;
    canvas.fill(area, canvas.palette().panel);
    canvas.outline(area, {mixed(canvas.palette().paper, edge, 0.4F), 1, false});
    for (const Point corner : {Point{0, 0}, Point{1, 0}, Point{1, 1}, Point{0, 1}}) {
        const Point tip = area.at(corner.x, corner.y);
        const Point inwards = (Point{1} - corner * 2.F) * cornerLength;
        canvas.polyline(std::array{tip + Point{inwards.x, 0}, tip, tip + Point{0, inwards.y}},
                        {edge, 1.6F, false});
    }
}

void drawDoubleRule(const Canvas& canvas, Point from, float width, render::Colour colour) {
    canvas.fill({from.x, from.y - 3, width, 2}, dimmed(colour, 0.85F));
    canvas.fill({from.x, from.y + 1, width, 1}, dimmed(colour, 0.5F));
}

void drawRule(const Canvas& canvas, Point from, float width) {
    canvas.line(from, from + Point{width, 0}, {faded(canvas.palette().faint, 0.55F), 1, false});
}

void drawLeader(const Canvas& canvas, Point from, float width) {
    constexpr float pitch = 9;
    const auto last = static_cast<int>((from.x + width) / pitch);
    for (int dot = static_cast<int>(from.x / pitch) + 1; dot <= last; ++dot)
        canvas.fill(Rect::about({static_cast<float>(dot) * pitch, from.y}, Point{2}),
                    canvas.palette().faint);
}

void drawLozenge(const Canvas& canvas, Point centre, float reach, render::Colour colour) {
    const auto out = [=](float x, float y) { return centre + Point{x, y} * reach; };
    canvas.fill(std::array{out(0.75F, 0), out(0, 1), out(-0.75F, 0), out(0, -1)}, colour);
}

} // namespace twinwake::toolkit
