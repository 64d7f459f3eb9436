#include "twinwake/render/emblems.hpp"

namespace twinwake::render {

Colour Emblem::colourIn(const Palette& palette) const {
    if (kind == game::MarkKind::Drain || kind == game::MarkKind::Picket) return palette.danger;
    const bool owned = kind == game::MarkKind::Lifeboat || kind == game::MarkKind::Lamp ||
                       kind == game::MarkKind::Harbour;
    return owned && holder ? palette.seats[*holder].colour : markAmber;
}

void Emblem::draw(const Canvas& canvas, Point centre, float radius, const Pen& pen) const {
    const auto at = [&](float across, float down) { return centre + Point{across, down} * radius; };
    switch (kind) {
    case game::MarkKind::Lantern:
        canvas.outline(std::array{at(0, -0.9F), at(0.56F, -0.4F), at(0.44F, 0.75F),
                                  at(-0.44F, 0.75F), at(-0.56F, -0.4F)},
                       pen);
        canvas.line(at(-0.56F, -0.4F), at(0.56F, -0.4F), pen);
        return canvas.disc(at(0, 0.2F), radius * 0.22F, pen.colour, pen.glows);
    case game::MarkKind::Gate:
        canvas.ellipse(centre, Point{0.45F, 1} * radius, pen);
        canvas.line(at(-1, 0), at(1, 0), pen);
        canvas.line(at(0.6F, -0.35F), at(1, 0), pen);
        return canvas.line(at(0.6F, 0.35F), at(1, 0), pen);
    case game::MarkKind::Cargo:
        canvas.outline(Rect::about(centre, Point{1.6F, 1.2F} * radius), pen, radius * 0.3F);
        for (const float across : {-0.27F, 0.27F})
            canvas.line(at(across, -0.6F), at(across, 0.6F), pen);
        return;
    case game::MarkKind::Harbour: canvas.arc(centre, Point{radius}, -0.6F, pi + 0.6F, pen); break;
    case game::MarkKind::Picket:
    case game::MarkKind::Drain: return;
    case game::MarkKind::Lifeboat: canvas.circle(centre, radius * 0.85F, pen); break;
    case game::MarkKind::GreatLamp:
    case game::MarkKind::Lamp:
        for (int ray = 0; ray < 8; ++ray) {
            const Point way = heading(pi * static_cast<float>(ray) / 4) * radius;
            canvas.line(centre + way * 0.72F, centre + way, pen);
        }
    }
    if (holder)
        canvas.marker(centre, radius * 0.4F, canvas.palette().seats[*holder]);
    else
        canvas.circle(centre, radius * 0.32F, pen);
}

} // namespace twinwake::render
