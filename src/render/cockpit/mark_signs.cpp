#include "cockpit/overlay.hpp"
#include "space/marks.hpp"
#include "twinwake/render/emblems.hpp"

namespace twinwake::render {
namespace {

using game::MarkKind;
using game::PlayMark;

/// The emblem on a dark disc, with any claim on it closing round the rim.
void drawSign(const Overlay& overlay, Point at, const PlayMark& mark, bool sought,
              LabelRoom& room) {
    constexpr float rim = 11;
    room.reserve(Rect::about(at, Point{2 * (rim + 3)}));
    const Canvas& canvas = overlay.canvas;
    const Colour colour = dimmed(colourOfMark(mark, overlay.palette()), sought ? 1 : 0.8F);
    canvas.disc(at, rim, faded(black, 0.65F));
    Emblem{mark.kind, mark.holder}.draw(canvas, at, 8, {colour, 1.3F, false});
    if (sought) canvas.circle(at, rim, {colour, 1.2F, false});
    if (mark.kind == MarkKind::GreatLamp || mark.kind == MarkKind::Lifeboat) {
        const bool drained =
            mark.kind == MarkKind::GreatLamp &&
            std::ranges::count(overlay.scene.marks, MarkKind::Drain, &PlayMark::kind) > 0;
        canvas.arc(at, Point{rim + 3}, -pi / 2, -pi / 2 + 2 * pi * as<float>(mark.progress),
                   {drained ? overlay.urgent(overlay.palette().danger) : colour, 2.6F, false});
    }
    if (mark.claimant)
        canvas.arc(at, Point{rim + 2}, -pi / 2, -pi / 2 + 2 * pi * as<float>(mark.progress),
                   {overlay.palette().seats[*mark.claimant].colour, 2.6F, false});
}

/// Gates other than the next, rivals' harbours and its own load would only crowd the view.
bool concerns(const Overlay& overlay, const PlayMark& mark) {
    switch (mark.kind) {
    case MarkKind::Drain:
    case MarkKind::Picket:
    case MarkKind::Gate: return false;
    case MarkKind::Lamp: return true;
    case MarkKind::Harbour:
        return mark.holder && overlay.scene.world.seats[*mark.holder].team == overlay.seat().team;
    default: return mark.holder != overlay.index;
    }
}

/// Above the mark, until it is near enough to speak for itself.
void drawSignInView(const Overlay& overlay, const PlayMark& mark, const glm::vec3& seen,
                    bool sought, LabelRoom& room) {
    const float size = overlay.projector.apparentSize(as<float>(mark.reach), seen.z);
    if (size > 110) return;
    const float clear =
        mark.kind == MarkKind::Gate || mark.kind == MarkKind::Harbour ? size * 1.2F : size * 0.35F;
    drawSign(overlay, overlay.projector.project(seen) - Point{0, clear + 22}, mark, sought, room);
}

void drawSignOf(const Overlay& overlay, const PlayMark& mark, bool sought, LabelRoom& room) {
    const glm::vec3 seen = place(overlay.camera.stance, shownPlaceOf(overlay.scene, mark));
    if (overlay.projector.sees(seen)) return drawSignInView(overlay, mark, seen, sought, room);
    // Five lamps would fill the ring, so one of its own that is being taken is the only other
    // there.
    const bool threatened = mark.holder == overlay.index && mark.claimant;
    if (mark.kind == MarkKind::Lamp && !sought && !threatened) return;
    const Bearing bearing = sought
                                ? drawPointer(overlay, seen, colourOfMark(mark, overlay.palette()))
                                : bearingOf(overlay, seen);
    drawSign(overlay, bearing.place - bearing.way * (sought ? 14.F : 8.F), mark, sought, room);
}

} // namespace

void drawMarkSigns(const Overlay& overlay, LabelRoom& room) {
    const std::span marks = overlay.scene.marks;
    const std::optional<std::size_t> sought = overlay.scene.sought[overlay.index];
    for (std::size_t index = 0; index < marks.size(); ++index)
        if (index != sought && concerns(overlay, marks[index]))
            drawSignOf(overlay, marks[index], false, room);
    if (sought) drawSignOf(overlay, marks[*sought], true, room);
}

} // namespace twinwake::render
