#include "cockpit/overlay.hpp"
#include "space/marks.hpp"

namespace twinwake::render {
namespace {

using game::MarkKind;
using game::PlayMark;

/// Each kind has a shape of its own. What a seat owns bears that seat's marker.
void drawEmblem(const Canvas& canvas, Point at, const PlayMark& mark, Colour colour) {
    const Pen pen{colour, 1.3F, false};
    switch (mark.kind) {
    case MarkKind::Lantern:
        canvas.outline(std::array{at + Point{0, -7}, at + Point{4.5F, -3}, at + Point{3.5F, 6},
                                  at + Point{-3.5F, 6}, at + Point{-4.5F, -3}},
                       pen);
        return canvas.disc(at + Point{0, 1}, 1.8F, colour);
    case MarkKind::Gate: canvas.circle(at, 6, pen); return canvas.circle(at, 3, pen);
    case MarkKind::Cargo:
        canvas.outline(Rect::about(at, {13, 10}), pen, 2.5F);
        for (const float x : {-2.F, 2.F})
            canvas.line(at + Point{x, -5}, at + Point{x, 5}, pen);
        return;
    case MarkKind::Harbour: canvas.arc(at, Point{7.5F}, -0.5F, pi + 0.5F, pen); break;
    case MarkKind::Lamp:
        for (int ray = 0; ray < 8; ++ray) {
            const Point way = heading(pi * static_cast<float>(ray) / 4);
            canvas.line(at + way * 6.F, at + way * 8.F, pen);
        }
    }
    if (mark.holder)
        canvas.marker(at, 3.2F, canvas.palette().seats[*mark.holder]);
    else
        canvas.circle(at, 2.5F, pen);
}

/// The emblem on a dark disc, with any claim on it closing round the rim.
void drawSign(const Overlay& overlay, Point at, const PlayMark& mark, bool sought) {
    constexpr float rim = 11;
    const Canvas& canvas = overlay.canvas;
    const Colour colour = dimmed(colourOfMark(mark, overlay.palette()), sought ? 1 : 0.8F);
    canvas.disc(at, rim, faded(black, 0.65F));
    drawEmblem(canvas, at, mark, colour);
    if (sought) canvas.circle(at, rim, {colour, 1.2F, false});
    if (mark.claimant)
        canvas.arc(at, Point{rim + 2}, -pi / 2, -pi / 2 + 2 * pi * as<float>(mark.progress),
                   {overlay.palette().seats[*mark.claimant].colour, 2.6F, false});
}

/// Gates other than the next, rivals' harbours and its own load would only crowd the view.
bool concerns(const Overlay& overlay, const PlayMark& mark) {
    switch (mark.kind) {
    case MarkKind::Gate: return false;
    case MarkKind::Lamp: return true;
    case MarkKind::Harbour:
        return mark.holder && overlay.scene.world.seats[*mark.holder].team == overlay.seat().team;
    default: return mark.holder != overlay.index;
    }
}

/// Above the mark while it is in view, and on the bearing ring when it is not.
void drawSignOf(const Overlay& overlay, const PlayMark& mark, bool sought) {
    const glm::vec3 seen = place(overlay.camera.stance, shownPlaceOf(overlay.scene, mark));
    if (overlay.projector.sees(seen)) {
        // Close to, it speaks for itself.
        const float size = overlay.projector.apparentSize(as<float>(mark.reach), seen.z);
        if (size > 70 && !mark.holder) return;
        const Point at = overlay.projector.project(seen);
        const float clear = mark.kind == MarkKind::Gate ? size * 1.3F : std::min(size * 0.5F, 40.F);
        return drawSign(overlay, at + Point{0, clear + 20}, mark, sought);
    }
    const Bearing bearing = sought
                                ? drawPointer(overlay, seen, colourOfMark(mark, overlay.palette()))
                                : bearingOf(overlay, seen);
    drawSign(overlay, bearing.place - bearing.way * (sought ? 14.F : 8.F), mark, sought);
}

} // namespace

void drawMarkSigns(const Overlay& overlay) {
    const std::span marks = overlay.scene.marks;
    const std::optional<std::size_t> sought = overlay.scene.sought[overlay.index];
    for (std::size_t index = 0; index < marks.size(); ++index)
        if (index != sought && concerns(overlay, marks[index]))
            drawSignOf(overlay, marks[index], false);
    if (sought) drawSignOf(overlay, marks[*sought], true);
}

} // namespace twinwake::render
