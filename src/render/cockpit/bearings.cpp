#include "cockpit/overlay.hpp"

namespace twinwake::render {
namespace {

/// Solid if it is ahead of the beam, and hollow if it is behind.
void drawPip(const Canvas& canvas, Point centre, float radius, Colour colour, bool ahead) {
    canvas.disc(centre, radius + 2, faded(black, 0.7F));
    if (ahead)
        canvas.disc(centre, radius, colour);
    else
        canvas.circle(centre, radius, {colour, 1.2F, false});
}

} // namespace

Bearing bearingOf(const Overlay& overlay, const glm::vec3& seen) {
    const Point flat{seen.x, -seen.y};
    const Point way = glm::length(flat) > 0.01F ? glm::normalize(flat) : Point{0, -1};
    return {overlay.area.centre() + way / glm::length(way / overlay.ring()), way};
}

void drawBearings(const Overlay& overlay) {
    constexpr int points = 48;
    const Canvas& canvas = overlay.canvas;
    const Colour colour = mixed(overlay.palette().dim, overlay.livery().colour, 0.5F);
    for (int point = 0; point < points; ++point) {
        const auto at = [&](int step) {
            return overlay.area.centre() +
                   heading(2 * pi * static_cast<float>(step) / points) * overlay.ring();
        };
        const Point here = at(point);
        const Point inwards = glm::normalize(overlay.area.centre() - here);
        canvas.strand(here, at(point + 1), {faded(colour, 0.36F), 1, false}, faded(colour, 0.36F));
        if (point % 2 == 0)
            canvas.line(here, here + inwards * (point % 12 == 0 ? 9.F : 4.F),
                        {faded(colour, 0.9F), 1.2F, false});
    }

    const flight::World& world = overlay.scene.world;
    const auto range = as<float>(overlay.cockpit.ringRange);
    for (const flight::Ship& ship : world.ships) {
        const bool scenery = flight::isCover(ship.family) && world.conditions.cover;
        if (!ship.flying() || ship.seat == overlay.index || scenery) continue;
        const glm::vec3 seen = place(overlay.camera.stance, ship.pose.position);
        if (overlay.projector.sees(seen) || (!ship.seat && glm::length(seen) > range)) continue;
        drawPip(canvas, bearingOf(overlay, seen).place, flight::isJunk(ship.family) ? 1.8F : 3,
                overlay.markOf(ship), seen.z > 0);
    }

    if (!overlay.cockpit.goal) return;
    const glm::vec3 seen = place(overlay.camera.stance, *overlay.cockpit.goal);
    if (overlay.projector.sees(seen)) return;
    const Point at = bearingOf(overlay, seen).place;
    drawPip(canvas, at, 3, overlay.palette().frame, seen.z > 0);
    canvas.circle(at, 6.5F, {overlay.palette().frame, 1.2F});
}

} // namespace twinwake::render
