#include "duel/mode_picture.hpp"

#include "common/clock.hpp"
#include "twinwake/render/emblems.hpp"
#include "twinwake/toolkit/page.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace twinwake::ui {
namespace {

/// One stroke of a sketch, on the canvas.
struct Inking {
    const Canvas& canvas;
    const game::SketchStroke& stroke;
    Point origin;
    float unit; ///< Of the sheet, in the canvas's.
    float seconds;

    [[nodiscard]] render::Colour colour() const {
        return stroke.seat ? canvas.palette().seats[*stroke.seat - 1].colour : render::markAmber;
    }
    [[nodiscard]] Point knot(int index) const {
        const auto& [across, down] = stroke.at[static_cast<std::size_t>(
            std::clamp(index, 0, static_cast<int>(stroke.at.size()) - 1))];
        return origin + Point{across, down} * unit;
    }
    /// From 0 to 1, along a Catmull-Rom curve through the knots.
    [[nodiscard]] Point along(float share) const {
        const float place = share * static_cast<float>(stroke.at.size() - 1);
        const auto index = static_cast<int>(place);
        const float t = place - static_cast<float>(index);
        const Point a = knot(index - 1);
        const Point b = knot(index);
        const Point c = knot(index + 1);
        const Point d = knot(index + 2);
        return b +
               0.5F * t *
                   (c - a + t * (2.F * a - 5.F * b + 4.F * c - d + t * (3.F * (b - c) + d - a)));
    }
    [[nodiscard]] Point wayAt(float share) const {
        const Point run = along(std::min(share + 0.02F, 1.F)) - along(std::max(share - 0.02F, 0.F));
        return glm::length(run) > 0.001F ? glm::normalize(run) : Point{1, 0};
    }
    /// A place in the frame of something on the course, in the sheet's units.
    [[nodiscard]] Point beside(float share, float ahead, float across) const {
        const Point way = wayAt(share);
        return along(share) + (way * ahead + Point{-way.y, way.x} * across) * unit;
    }
    /// Calls `draw` at `count` shares of the course, which move on at `rate` places a second.
    void stream(int count, float rate, auto draw) const {
        for (int each = 0; each < count; ++each)
            draw((static_cast<float>(each) + glm::fract(seconds * rate)) /
                 static_cast<float>(count));
    }
};

/// Threads that twist about the course, and spread and fade with age.
void inkWake(const Inking& ink, float breadth) {
    constexpr int lengths = 48;
    for (const float phase : {0.F, 2.1F, 4.2F}) {
        const auto at = [&](float share) {
            return ink.beside(share, 0,
                              breadth * (1.15F - share) *
                                  std::sin(share * 11 + ink.seconds * 2 + phase));
        };
        for (int length = 0; length < lengths; ++length) {
            const float from = static_cast<float>(length) / lengths;
            const float to = static_cast<float>(length + 1) / lengths;
            ink.canvas.strand(at(from), at(to), {faded(ink.colour(), 0.12F + from * 0.7F), 1.4F},
                              faded(ink.colour(), 0.12F + to * 0.7F));
        }
    }
}

/// `side` is one half of the outline, from the bow.
void inkHull(const Inking& ink, const std::array<Point, 3>& side) {
    for (const float hand : {-1.F, 1.F}) {
        std::array<Point, 3> corners{};
        for (std::size_t corner = 0; corner < side.size(); ++corner)
            corners[corner] = ink.beside(1, side[corner].x, side[corner].y * hand);
        ink.canvas.fill(corners, dimmed(ink.colour(), 0.25F));
        ink.canvas.outline(corners, {ink.colour(), 1.7F});
    }
}

void inkFire(const Inking& ink) {
    ink.stream(16, -1.5F, [&](float share) {
        const render::Colour flame = render::mixed({255, 96, 28}, {255, 220, 140}, share);
        ink.canvas.halo(ink.along(share), 6 * ink.unit, faded(flame, 0.35F));
        ink.canvas.polyline(
            std::array{ink.beside(share, -3, -3.5F), ink.along(share), ink.beside(share, -3, 3.5F)},
            {flame, 1.6F});
    });
}

void inkWreck(const Inking& ink) {
    constexpr int splinters = 12;
    ink.canvas.halo(ink.along(1), 10 * ink.unit, faded(ink.colour(), 0.5F));
    for (int splinter = 0; splinter < splinters; ++splinter) {
        const Point way =
            render::heading(2 * render::pi * static_cast<float>(splinter) / splinters) * ink.unit;
        ink.canvas.line(ink.along(1) + way * 2.5F,
                        ink.along(1) + way * (splinter % 2 == 0 ? 8.F : 5.F), {ink.colour(), 1.8F});
    }
}

void inkMark(const Inking& ink, game::MarkKind kind) {
    render::Emblem emblem{kind};
    if (ink.stroke.seat) emblem.holder = static_cast<flight::SeatIndex>(*ink.stroke.seat - 1);
    const bool large = kind == game::MarkKind::Gate || kind == game::MarkKind::Harbour ||
                       kind == game::MarkKind::GreatLamp;
    const bool dark = kind == game::MarkKind::Lamp && !emblem.holder;
    if (!dark) ink.canvas.halo(ink.along(1), 14 * ink.unit, faded(ink.colour(), 0.3F));
    emblem.draw(ink.canvas, ink.along(1), (large ? 11.F : 8.F) * ink.unit,
                {dark ? ink.canvas.palette().dim : ink.colour(), 1.8F});
}

/// `lamp` is what a lamp is in this mode: one to light, or one that already burns.
void inkFigure(const Inking& ink, game::MarkKind lamp) {
    switch (ink.stroke.figure) {
    case game::Figure::Ship:
        inkWake(ink, 3);
        return inkHull(ink, {Point{7, 0}, Point{-3, 3.8F}, Point{-1, 0}});
    case game::Figure::Moth:
        inkWake(ink, 1.5F);
        return inkHull(ink, {Point{0.5F, 0}, Point{3.5F, 4.5F}, Point{-2.5F, 3.5F}});
    case game::Figure::Fire: return inkFire(ink);
    case game::Figure::Shots:
        return ink.stream(3, 2, [&](float share) {
            ink.canvas.line(ink.beside(share, -2, 0), ink.beside(share, 2, 0),
                            {ink.colour(), 2.4F});
        });
    case game::Figure::Line:
        if (ink.stroke.at.size() < 2) return;
        return ink.stream(
            20, 0, [&](float share) { ink.canvas.disc(ink.along(share), 1.2F, ink.colour()); });
    case game::Figure::Wreck: return inkWreck(ink);
    case game::Figure::Lantern: return inkMark(ink, game::MarkKind::Lantern);
    case game::Figure::Gate: return inkMark(ink, game::MarkKind::Gate);
    case game::Figure::Cargo: return inkMark(ink, game::MarkKind::Cargo);
    case game::Figure::Harbour: return inkMark(ink, game::MarkKind::Harbour);
    case game::Figure::Lamp: return inkMark(ink, lamp);
    }
}

std::string termsOf(const game::PlayMode& mode) {
    const Label clock = clockOf(mode.clock.value_or(Ticks{}));
    std::string terms = "The last side flying wins";
    if (mode.target > 0)
        terms = fmt::format("First to {}", mode.target) +
                (mode.teamTarget ? fmt::format(" ({} in teams)", *mode.teamTarget) : "") +
                (mode.clock ? fmt::format(", or the best after {}", std::string_view{clock}) : "");
    else if (mode.clock)
        terms = fmt::format("The best score after {}", std::string_view{clock});
    return terms + (mode.respawns ? "  ·  Lost ships return" : "");
}

} // namespace

void drawModePicture(const Canvas& canvas, const Rect& area, const game::PlayMode& mode,
                     float seconds) {
    const float unit = std::min(area.width / game::sketchWidth, area.height / game::sketchHeight);
    const Point origin = area.centre() - Point{game::sketchWidth, game::sketchHeight} * (unit / 2);
    const Canvas sheet = canvas.clipped(area);
    for (const game::SketchStroke& stroke : mode.picture) {
        if (stroke.at.empty()) continue;
        const Inking ink{sheet, stroke, origin, unit, seconds};
        inkFigure(ink, mode.versus ? game::MarkKind::Lamp : game::MarkKind::GreatLamp);
        sheet.text(ink.along(1) + Point{0, 14 * unit + 3}, stroke.words,
                   {canvas.palette().text, std::clamp(unit * 3.2F, 9.5F, 14.F), Align::Centre});
    }
}

void drawModeCard(const Canvas& canvas, const Rect& area, const game::PlayMode& mode,
                  float seconds) {
    const render::Palette& palette = canvas.palette();
    Rect inside = drawPanel(canvas, area, mode.title);
    canvas.textIn(inside.cutBottom(34), termsOf(mode), {palette.dim, 13, Align::Centre});
    canvas.paragraph(inside.cutBottom(62).inset(40, 0), mode.remark,
                     {palette.text, 16, Align::Centre});
    drawModePicture(canvas, inside.inset(8), mode, seconds);
}

} // namespace twinwake::ui
