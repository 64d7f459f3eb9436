#include "surface/guides.hpp"

namespace twinwake::render {
namespace {

using surface::Craft;

float tilesAway(const glm::vec3& spot) {
    return std::hypot(spot.x, spot.z) / tileSide;
}

/// Laid on the ground about a spot: all of it, or a `part` from the far side round.
void drawRing(const Vantage& view, const glm::vec3& centre, float radius, const Pen& pen,
              float part = 1) {
    if (Vantage::rangeOf(centre) > sightRadius - fringe) return;
    const int sides = static_cast<int>(std::ceil(24 * part));
    const auto corner = [&](int side) {
        const Point way =
            heading(2 * pi * part * static_cast<float>(side) / static_cast<float>(sides));
        return view.place(view.dropped(centre + glm::vec3{way.y, 0, way.x} * radius));
    };
    for (int side = 0; side < sides; ++side)
        view.projector.line(corner(side), corner(side + 1), pen);
}

/// In a small view, the map would cover a label that is low and to one side.
Point clearOfPanels(const Rect& view, Point label) {
    constexpr Point halfLabel{46, 10};
    const Rect inside = view.inset(panelMargin);
    if (label.y + halfLabel.y < inside.bottom() - mapSideIn(view)) return label;
    label.x = std::min(label.x, inside.right() - mapSideIn(view) - halfLabel.x);
    return label;
}

/// An arrowhead that circles the craft, pointing over the ground at something, with its distance.
void drawPointer(const Vantage& view, const Vector& target, std::string_view name, Colour colour,
                 float radius, bool labelBeside = false) {
    const glm::vec3 spot = view.spotOf(target);
    const Canvas& canvas = view.projector.canvas();
    const glm::vec3 craft = view.place(view.spotOf(view.scene.stanceOf(view.seat).position));
    const Point way = glm::normalize(Point{spot.x, -spot.z});
    const Point side{-way.y, way.x};
    // In a small view it still has to clear the gauges.
    const float reach = radius * std::max(view.projector.apparentSize(tileSide, craft.z), 27.F);
    Point base = view.projector.project(craft) + way * Point{reach, reach * 0.8F};
    // Above the hints, with its label to one side.
    const float lowest = canvas.bounds().bottom() - 78;
    labelBeside = labelBeside || base.y + way.y * 37 > lowest + 15;
    base.y = std::min(base.y, lowest);
    const std::array head{base + way * 22.F, base + side * 9.F - way * 5.F, base + way * 1.F,
                          base - side * 9.F - way * 5.F};
    canvas.fill(head, colour);
    canvas.outline(head, {black, 1.3F, false});
    const Point label =
        base + (labelBeside ? way * 8.F + side * Point{50, 25} : way * Point{62, 37});
    drawTag(canvas, clearOfPanels(canvas.bounds(), label),
            Label{"{} {:.0f}", name, tilesAway(spot)}, {.colour = colour, .size = 9});
}

/// Dotted, from the craft to its shadow.
void drawPlumbLine(const Vantage& view) {
    const glm::vec3 spot = view.spotOf(view.scene.stanceOf(view.seat).position);
    const glm::vec3 ground = view.dropped(spot);
    constexpr float gap = tileSide / 2;
    const auto dots = static_cast<int>(std::ceil((spot.y - 1.2F * tileSide - ground.y) / gap));
    for (int dot = 0; dot < dots; ++dot)
        view.projector.dot(view.place(ground + glm::vec3{0, gap * static_cast<float>(dot), 0}),
                           1.1F, faded(white, 0.55F));
}

/// A mark where a shot would land.
void drawImpact(const Vantage& view) {
    const Canvas& canvas = view.projector.canvas();
    const surface::Impact impact = impactOfShot(view.scene.world, view.seat, view.scene.rules);
    const glm::vec3 mark = view.place(view.spotOf(impact.place));
    if (!view.projector.sees(mark)) return;
    const Point at = view.projector.project(mark);
    // Something to spare turns the cross into a saltire. The dark edge is for sand and snow.
    const Palette& palette = canvas.palette();
    const bool spare = impact.points < 0;
    const Colour colour = impact.points > 0 ? palette.danger : (spare ? palette.warning : white);
    const Point way = heading(spare ? pi / 4 : 0);
    for (const Pen& pen : {Pen{faded(black, 0.7F), 5, false}, Pen{colour, 2.4F, impact.points > 0}})
        for (const Point arm : {way, Point{-way.y, way.x}, -way, Point{way.y, -way.x}})
            canvas.line(at + arm * 5.F, at + arm * 14.F, pen);
}

/// A rock may be above the top of the view, so each has a ring on the ground that closes as it
/// comes.
void drawRockWarnings(const Vantage& view) {
    constexpr float warningRange = 12;
    const Pen pen{view.projector.canvas().palette().danger, 2, false};
    for (const surface::Projectile& rock : view.scene.world.rocks) {
        const glm::vec3 spot = view.spotOf(rock.position);
        const float height = spot.y - view.dropped(spot).y;
        if (height >= 2 * tileSide && tilesAway(spot) <= warningRange)
            drawRing(view, spot, tileSide + height / 24, pen);
    }
}

/// For when there is none near enough to see.
void pointToLure(const Vantage& view) {
    std::optional<Vector> nearest;
    float least = sightRadius;
    for (const surface::Cell lure : view.terrain.lures()) {
        const Vector way =
            surface::wayBetween(view.scene.world.craft[view.seat].position, lure.centre());
        const float away = glm::length(toGlm(surface::flat(way))) / tileSide;
        if (away >= least || view.scene.world.wrecks.has(lure)) continue;
        least = away;
        nearest = lure.centre();
    }
    if (nearest && least > 9)
        drawPointer(view, *nearest, "LAMP", view.projector.canvas().palette().danger, 5.5F);
}

void drawRival(const Vantage& view, const Craft& rival, bool nearest, bool locked) {
    const surface::World& world = view.scene.world;
    const Canvas& canvas = view.projector.canvas();
    const auto seat = static_cast<flight::SeatIndex>(&rival - world.craft.begin());
    const Livery& livery = canvas.palette().seats[seat];
    const glm::vec3 spot = view.spotOf(view.scene.stanceOf(seat).position);
    const glm::vec3 at = view.place(spot);
    const bool seen = view.projector.sees(at) && Vantage::rangeOf(spot) < sightRadius;
    if (nearest && !seen && tilesAway(spot) > 1)
        drawPointer(view, rival.position, "RIVAL", livery.colour, 5.5F);
    if (!seen) return;

    const Point centre = view.projector.project(at);
    const float size = view.projector.apparentSize(1.4F * tileSide, at.z);
    canvas.marker(centre - Point{0, size + 17}, 5, livery);
    canvas.bar(Rect::about(centre - Point{0, size + 7}, {34, 3}),
               static_cast<float>(std::max(rival.hull, 0)) /
                   static_cast<float>(view.scene.rules.lander.hull),
               livery.colour);
    if (!locked) return;
    for (const Pen& pen : {Pen{faded(black, 0.8F), 6.5F, false}, Pen{canvas.palette().danger, 3}})
        canvas.outline(Rect::about(centre, Point{2 * size}), pen, size / 2);
}

void drawRivals(const Vantage& view) {
    const surface::World& world = view.scene.world;
    const Craft* nearest = rivalOf(world, view.seat);
    const Craft* locked = lockOf(world, view.seat, view.scene.rules);
    for (const Craft& rival : world.craft) {
        if (nearest == nullptr || !rival.whole() || &rival == &world.craft[view.seat]) continue;
        drawRival(view, rival, &rival == nearest, &rival == locked);
    }
}

/// In a pack of racers, or round a raft, a pilot must be able to find their own craft.
void markOwnCraft(const Vantage& view) {
    const Canvas& canvas = view.projector.canvas();
    const glm::vec3 at = view.place(view.spotOf(view.scene.stanceOf(view.seat).position));
    const Point above = view.projector.project(at) -
                        Point{0, view.projector.apparentSize(1.2F * tileSide, at.z) + 6};
    canvas.disc(above, 8, faded(black, 0.7F));
    canvas.marker(above, 4, canvas.palette().seats[view.seat]);
}

/// The next buoy's ring is lit, and an arrow in it points on to the one after.
void drawCourse(const Vantage& view, const Craft& craft) {
    const surface::World& world = view.scene.world;
    const Palette& palette = view.projector.canvas().palette();
    const Colour livery = palette.seats[view.seat].colour;
    const float reach = as<float>(view.scene.rules.race.buoyReach);
    const glm::vec3 next = view.spotOf(nextBuoy(world, craft));
    const glm::vec3 after = view.spotOf(nextBuoy(world, craft, 1));
    drawRing(view, after, reach, {faded(white, 0.6F), 1.5F, false});
    drawRing(view, next, reach, {faded(black, 0.5F), 5, false});
    drawRing(view, next, reach, {livery, 3});
    if (tilesAway(next) > 6) drawPointer(view, nextBuoy(world, craft), "BUOY", livery, 3.6F);
    if (Vantage::rangeOf(next) > sightRadius - fringe) return;

    const glm::vec3 onward = glm::normalize((after - next) * glm::vec3{1, 0, 1}) * tileSide;
    const glm::vec3 aside{onward.z, 0, -onward.x};
    for (const float along : {1.6F, 2.8F, 4.F})
        for (const float side : {-0.9F, 0.9F})
            view.projector.line(
                view.place(view.dropped(next + onward * (along + 3.5F))),
                view.place(view.dropped(next + onward * (along + 2.7F) + aside * side)),
                {livery, 3});
}

/// Each raft's ring burns away as its lamp does.
void drawCalls(const Vantage& view, const Craft& craft) {
    const surface::RescueRules& rescue = view.scene.rules.rescue;
    const Palette& palette = view.projector.canvas().palette();
    const surface::Call* nearest = nullptr;
    float least = surface::tilesRound;
    for (const surface::Call& call : view.scene.world.calls) {
        const glm::vec3 spot = view.spotOf(call.place);
        const float reach = as<float>(rescue.winchReach);
        drawRing(view, spot, reach, {faded(black, 0.5F), 5, false});
        drawRing(view, spot, reach, {colourOf(call, palette), 3},
                 as<float>(share(call.light, rescue.light)));
        if (tilesAway(spot) >= least) continue;
        least = tilesAway(spot);
        nearest = &call;
    }
    if (nearest != nullptr && least > 6 && craft.aboard < rescue.berths)
        drawPointer(view, nearest->place, "RAFT", colourOf(*nearest, palette), 5.5F);
}

} // namespace

void drawGuides(const Vantage& view) {
    const surface::World& world = view.scene.world;
    const Craft& craft = world.craft[view.seat];
    if (!craft.whole()) return;
    drawPlumbLine(view);
    if (world.craft.size() > 1 && !world.conditions.dogfight) markOwnCraft(view);
    if (world.conditions.racing) return drawCourse(view, craft);

    if (!world.conditions.weaponsHeld && !world.conditions.dogfight &&
        craft.phase == surface::Phase::Flying)
        drawImpact(view);
    drawRockWarnings(view);
    const Vector home = world.planet.pads[craft.pad].centre();
    if (tilesAway(view.spotOf(home)) > surface::padSize && world.course.empty())
        // Another arrow goes round outside this one, where its label would be.
        drawPointer(view, home, "PAD", white, 3.6F, !world.conditions.weaponsHeld);
    if (world.conditions.hazards && craft.phase == surface::Phase::Flying) pointToLure(view);
    drawCalls(view, craft);
    drawRivals(view);
}

} // namespace twinwake::render
