#include "cockpit/overlay.hpp"

namespace twinwake::render {
namespace {

constexpr float headingHeight = 32;

/// Above a waypoint's ring, or below it where the heading or the sights are in the way.
Point captionPlace(const Rect& area, Point ring, std::string_view caption) {
    const Point clearance{textWidth(caption, {.size = smallPrint}) / 2 + sightsReach,
                          sightsReach + 8};
    const Point fromSights = ring - area.centre();
    const bool inLine = std::abs(fromSights.x) < clearance.x;
    const float above = inLine && std::abs(fromSights.y) < sightsReach
                            ? std::min(ring.y - 28, area.centre().y - clearance.y)
                            : ring.y - 28;
    const bool blocked = above < area.top + headingHeight + 14 ||
                         (inLine && fromSights.y >= sightsReach && fromSights.y < clearance.y + 28);
    const float room = clearance.x - sightsReach + 10;
    return {std::min(std::max(ring.x, area.left + room), area.right() - room),
            blocked ? ring.y + 28 : above};
}

void drawCaption(const Overlay& overlay, Point at, std::string_view words, Align align,
                 LabelRoom& room) {
    const TextStyle style{overlay.palette().good, smallPrint, align};
    const Rect wanted = overlay.canvas.tagPlate(at, words, style);
    overlay.canvas.tag(at + room.take(wanted).centre() - wanted.centre(), words, style);
}

} // namespace

Bearing drawPointer(const Overlay& overlay, const glm::vec3& seen, Colour colour) {
    const Bearing bearing = bearingOf(overlay, seen);
    const Point way = bearing.way;
    const Point across{-way.y, way.x};
    const Point base = bearing.place + way * 6.F;
    const std::array arrow{base + way * 15.F, base + across * 8.F - way * 2.F, base + way * 2.5F,
                           base - across * 8.F - way * 2.F};
    drawEdged({colour, 1.6F}, [&](const Pen& pen) { overlay.canvas.outline(arrow, pen); });
    // Filled when it is ahead of the beam, hollow when it is behind.
    if (seen.z > 0) overlay.canvas.fill(arrow, colour);
    return {base, way};
}

void drawWaypoint(const Overlay& overlay, const Waypoint& waypoint, LabelRoom& room) {
    const Colour colour = overlay.palette().good;
    const glm::vec3 seen = place(overlay.camera.stance, waypoint.place);
    std::optional<Point> ring;
    if (waypoint.exact)
        ring = overlay.aimingPoint(waypoint.place);
    else if (overlay.projector.sees(seen))
        ring = overlay.projector.project(seen);
    if (ring) {
        const Point centre = *ring;
        const bool covered =
            overlay.cockpit.sidePanel && sidePanelOf(overlay.area).inset(-40, -40).contains(centre);
        if (!covered && centre.y > overlay.area.top + headingHeight &&
            centre.y < overlay.area.bottom() - 40) {
            drawEdged({colour, 1.3F, false},
                      [&](const Pen& pen) { overlay.canvas.circle(centre, 15, pen); });
            return drawCaption(overlay, captionPlace(overlay.area, centre, waypoint.label),
                               waypoint.label, Align::Centre, room);
        }
    }
    // On the outer side, where even a small view leaves the sights clear.
    const auto [base, way] = drawPointer(overlay, seen, colour);
    const bool left = way.x < -0.3F;
    drawCaption(overlay, base + way * 6.F + Point{left ? -16 : 16, 0}, waypoint.label,
                left ? Align::Right : Align::Left, room);
}

} // namespace twinwake::render
