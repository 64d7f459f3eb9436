#include "cockpit/overlay.hpp"
#include "twinwake/flight/senses.hpp"

namespace twinwake::render {
namespace {

/// A ship that the pilot should know about.
struct Target {
    const flight::Ship* ship{};
    glm::vec3 seen{};
    float range{}; ///< From the ship, and not from its camera.
    Colour colour;
    bool hostile{};
    bool helping{};
    bool locked{};
    bool nearest{};
    bool labelled{};
};

/// How far a ship's label reaches above and below the middle of its range.
constexpr float labelRise = 23;
constexpr float labelDrop = 15;

/// Small print in a deep colour, such as danger's, is lost on a night sky.
Colour inkFor(Colour colour) {
    return mixed(colour, white, 0.25F);
}

Label rangeTo(const Target& target) {
    return Label{"{}", std::lround(target.range / 10) * 10};
}

void drawSeatMarker(const Canvas& canvas, Point centre, float radius, const Livery& livery,
                    bool filled = true) {
    canvas.disc(centre, radius + 4, canvas.palette().panel);
    canvas.marker(centre, radius, livery, filled);
}

void drawCorners(const Canvas& canvas, Point centre, float half, const Pen& pen) {
    const float arm = std::min(half * 0.45F, 12.F);
    for (const Point way : {Point{-1, -1}, Point{1, -1}, Point{1, 1}, Point{-1, 1}}) {
        const Point corner = centre + way * half;
        canvas.polyline(
            std::array{corner - Point{way.x * arm, 0}, corner, corner - Point{0, way.y * arm}},
            pen);
    }
}

/// Beside the ship, within the part of the view that has no heading or lamps. Among the sights and
/// gauges there is no room, so there it goes above them.
Point labelPlace(const Rect& area, Point centre, float gap, float width) {
    constexpr Point gauges{110, gaugesReach};
    const Point sights = area.centre();
    if (std::abs(centre.x - sights.x) < gauges.x && std::abs(centre.y - sights.y) < gauges.y)
        return {centre.x - 17, std::min(centre.y - gap, sights.y - gauges.y - 1) - labelDrop};
    const float y = std::max(std::min(centre.y, area.bottom() - 56), area.top + 54);
    const bool outwards =
        centre.x > sights.x - gauges.x && centre.x + gap + width < area.right() - 8;
    return {outwards || centre.x - gap - width < area.left + 8 ? centre.x + gap
                                                               : centre.x - gap - width,
            y};
}

void drawBracket(const Overlay& overlay, const Target& target, LabelRoom& room) {
    const Canvas& canvas = overlay.canvas;
    const Point centre = overlay.projector.project(target.seen);
    const float radius = overlay.scene.meshes[target.ship->hull].radius;
    // Perspective stretches whatever is near the edge of a wide view.
    const float stretch = glm::length(target.seen) / target.seen.z;
    const float half =
        std::max(overlay.projector.apparentSize(radius, target.seen.z) * stretch + 4, 13.F);
    // Close to, the ship speaks for itself.
    const float strength = std::min(4 - half / 30, 1.F);
    if (strength < 0.35F) return;
    const Colour colour = dimmed(target.colour, strength);

    if (target.hostile)
        drawEdged({dimmed(colour, 0.85F), 1.3F, false},
                  [&](const Pen& pen) { drawCorners(canvas, centre, half, pen); });
    if (target.locked) {
        const float reach = half * 1.3F + 6;
        const std::array diamond{centre + Point{reach, 0}, centre + Point{0, reach},
                                 centre - Point{reach, 0}, centre - Point{0, reach}};
        drawEdged({overlay.urgent(overlay.palette().danger), 1.6F},
                  [&](const Pen& pen) { canvas.outline(diamond, pen); });
    }

    // A missile starts beside whoever fired it, where a label would only cover theirs.
    if (!target.labelled || target.ship->family == flight::Family::Missile) return;

    const float gap = std::max(half, 22.F) + (target.locked ? 14.F : 8.F);
    const std::string_view hull = overlay.scene.rules.hulls[target.ship->hull].title;
    const std::string_view title = target.helping ? "ALLY" : hull;
    const TextStyle style{dimmed(inkFor(target.colour), strength), smallPrint};
    const float width = target.ship->seat ? 62 : std::max(textWidth(title, style), 40.F);
    const Point wanted = labelPlace(overlay.area, centre, gap, width);
    const Rect box = room.take({wanted.x, wanted.y - labelRise, width, labelRise + labelDrop});
    const Point beside{box.left, box.top + labelRise};
    if (target.ship->seat) {
        const Marker marker = overlay.palette().seats[*target.ship->seat].marker;
        drawSeatMarker(canvas, beside + Point{4, -15}, 3.6F, {colour, marker}, target.hostile);
        canvas.tag(beside + Point{13, -15},
                   target.hostile ? Label{"{}", *target.ship->seat + 1} : Label{"ALLY"}, style);
    } else {
        canvas.tag(beside + Point{0, -15}, title, style);
    }
    canvas.tag(beside, rangeTo(target), style);
    const Rect bar{beside.x, beside.y + 10, 34, 2.5F};
    canvas.fill(bar.inset(-2), overlay.palette().panel);
    canvas.bar(bar, as<float>(conditionOf(overlay.scene.world, *target.ship, overlay.scene.rules)),
               colour);
}

/// Inside the ring of arrows, unless the view is so short that this would be on the sights.
Point rangePlace(const Rect& area, Point base, Point way) {
    const Point inside = base - way * Point{42, 17};
    if (glm::distance(inside, area.centre()) >= 46) return inside;
    return base + Point{way.x < 0 ? -42.F : 42.F, 0};
}

void drawArrow(const Overlay& overlay, const Target& target, const LabelRoom& room) {
    const Canvas& canvas = overlay.canvas;
    const auto [base, way] = drawPointer(overlay, target.seen, target.colour);
    const Point label = rangePlace(overlay.area, base, way);

    // Arrows often lie together, so only one is given its range.
    if (!target.nearest || !room.isFree(Rect::about(label, {52, 16}))) {
        if (target.ship->seat)
            drawSeatMarker(canvas, base + way * 22.F, 3.2F,
                           overlay.palette().seats[*target.ship->seat]);
        return;
    }
    const Label range = rangeTo(target);
    const TextStyle style{inkFor(target.colour), smallPrint, Align::Centre};
    canvas.tag(label + Point{target.ship->seat ? 6 : 0, 0}, range, style);
    if (target.ship->seat)
        drawSeatMarker(canvas, label - Point{textWidth(range, style) / 2 + 4, 0}, 3.2F,
                       overlay.palette().seats[*target.ship->seat]);
}

/// Those that matter come last, so that no bracket lies over a label.
FixedList<Target, flight::maxShips> targetsOf(const Overlay& overlay) {
    const flight::World& world = overlay.scene.world;
    const flight::Ship* nearest = flight::nearestEnemy(world, overlay.index);
    const flight::Ship* missile = flight::incomingMissile(world, overlay.index);
    const bool hasLock = overlay.seat().launcher == flight::Launcher::Locked;
    FixedList<Target, flight::maxShips> targets;
    for (const flight::Ship& ship : world.ships) {
        if (!ship.flying() || ship.seat == overlay.index) continue;
        const bool locked = hasLock && ship.handle == overlay.seat().lock;
        const bool helping = flight::isHelping(world, overlay.index, ship, overlay.scene.rules);
        const bool matters = ship.seat || locked || helping || &ship == nearest || &ship == missile;
        const bool hostile = &ship == missile || flight::isEnemy(world, overlay.index, ship);
        if (!matters && !hostile) continue;
        targets.add(
            {&ship, place(overlay.camera.stance, overlay.scene.stanceOf(ship).position),
             as<float>(length(ship.pose.position - overlay.ship().pose.position)),
             &ship == missile ? overlay.urgent(overlay.palette().danger) : overlay.markOf(ship),
             hostile, helping, locked, &ship == nearest, matters});
    }
    std::ranges::sort(targets, {}, [](const Target& each) {
        return std::pair{each.labelled, each.ship};
    });
    return targets;
}

} // namespace

void drawTargets(const Overlay& overlay, bool arrows, LabelRoom& room) {
    // Before and after a fight, a banner is where the arrows would be.
    const bool fighting = !overlay.scene.world.conditions.weaponsHeld;
    if (arrows && overlay.cockpit.waypoint) drawWaypoint(overlay, *overlay.cockpit.waypoint, room);
    if (arrows && !overlay.cockpit.decided && overlay.outsideArena(true) &&
        !overlay.seat().turnedBack)
        drawWaypoint(overlay, {{}, "WAY BACK"}, room);

    std::optional<Target> nearestUnseen; // It comes last, to know where the labels are.
    for (const Target& target : targetsOf(overlay)) {
        const bool pointedAt =
            arrows && fighting && target.labelled && (target.hostile || target.locked);
        if (overlay.projector.sees(target.seen))
            drawBracket(overlay, target, room);
        else if (pointedAt && target.nearest)
            nearestUnseen = target;
        else if (pointedAt)
            drawArrow(overlay, target, room);
    }
    if (nearestUnseen) drawArrow(overlay, *nearestUnseen, room);
}

} // namespace twinwake::render
