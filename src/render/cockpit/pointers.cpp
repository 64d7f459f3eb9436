#include "cockpit/overlay.hpp"

namespace elite::render {

std::pair<Point, Point> drawPointer(const Overlay& overlay, const glm::vec3& seen, Colour colour) {
    const Point flat{seen.x, -seen.y};
    const Point way = glm::length(flat) > 0.01F ? glm::normalize(flat) : Point{0, -1};
    const Point across{-way.y, way.x};
    const Point ring{std::min(overlay.area.width * 0.24F, overlay.ringRadius() * 2),
                     overlay.ringRadius() - 8};
    const Point base = overlay.area.centre() + way / glm::length(way / ring);
    const std::array arrow{base + way * 15.F, base + across * 8.F - way * 2.F, base + way * 2.5F,
                           base - across * 8.F - way * 2.F};
    // Filled when it is ahead of the beam, hollow when it is behind, as on the compass.
    if (seen.z > 0) overlay.canvas.fill(arrow, colour);
    overlay.canvas.outline(arrow, {colour, 1.6F});
    return {base, way};
}

void drawWaypoint(const Overlay& overlay, const Waypoint& waypoint) {
    const Colour colour = overlay.palette().good;
    const glm::vec3 seen = place(overlay.camera.stance, waypoint.place);
    constexpr float dashboardHeight = 120;
    constexpr float headingHeight = 32;
    if (overlay.projector.sees(seen)) {
        const Point centre = overlay.projector.project(seen);
        const bool covered =
            overlay.cockpit.sidePanel && sidePanelOf(overlay.area).inset(-40, -40).contains(centre);
        if (!covered && centre.y > overlay.area.top + headingHeight &&
            centre.y < overlay.area.bottom() - dashboardHeight) {
            const bool roomAbove = centre.y > overlay.area.top + headingHeight + 42;
            const Point label = centre + Point{0, roomAbove ? -34 : 28};
            // The backing is for when it lies over a solid planet, which is as green as it is.
            const float width = textWidth(waypoint.label, {.size = smallPrint}) + 10;
            overlay.canvas.fill(Rect::about(label, {width, 16}),
                                faded(overlay.palette().panel, 0.75F), 3);
            overlay.canvas.circle(centre, 15, {faded(black, 0.6F), 3.5F, false});
            overlay.canvas.circle(centre, 15, {colour, 1.3F, false});
            overlay.canvas.text(label, waypoint.label, {colour, smallPrint, Align::Centre});
            return;
        }
    }
    // On the outer side, where even a small view leaves the sights clear.
    const auto [base, way] = drawPointer(overlay, seen, colour);
    const bool left = way.x < -0.3F;
    overlay.canvas.text(base + way * 6.F + Point{left ? -16 : 16, 0}, waypoint.label,
                        {colour, smallPrint, left ? Align::Right : Align::Left});
}

} // namespace elite::render
