#include "surface/vantage.hpp"

namespace twinwake::render {
namespace {

using surface::Craft;

constexpr float panelMargin = 14;

float tilesAway(const glm::vec3& spot) {
    return std::hypot(spot.x, spot.z) / tileSide;
}

/// Words on a backing, which they need over a bright landscape.
void drawTag(const Canvas& canvas, Point centre, std::string_view words, TextStyle style) {
    style.align = Align::Centre;
    canvas.tag(centre, words, style, style.size * 0.55F);
}

/// An arrowhead that circles the craft, pointing over the ground at something, with its distance.
void drawPointer(const Vantage& view, const Vector& target, std::string_view name, Colour colour,
                 float radius, bool labelBeside = false) {
    const glm::vec3 spot = view.spotOf(target);
    const Canvas& canvas = view.projector.canvas();
    const glm::vec3 craft = view.place(view.spotOf(view.scene.stanceOf(view.seat).position));
    const Point way = glm::normalize(Point{spot.x, -spot.z});
    const Point side{-way.y, way.x};
    const float reach = view.projector.apparentSize(radius * tileSide, craft.z);
    const Point base = view.projector.project(craft) + way * Point{reach, reach * 0.8F};
    const std::array head{base + way * 22.F, base + side * 9.F - way * 5.F, base + way * 1.F,
                          base - side * 9.F - way * 5.F};
    canvas.fill(head, colour);
    canvas.outline(head, {black, 1.3F, false});
    drawTag(canvas, base + (labelBeside ? way * 8.F + side * Point{50, 25} : way * Point{62, 37}),
            Label{"{} {:.0f}", name, tilesAway(spot)}, {.colour = colour, .size = 9});
}

/// A dotted plumb line to the shadow, and a mark where a shot would land.
void drawGuides(const Vantage& view, const Craft& craft) {
    const surface::World& world = view.scene.world;
    const Canvas& canvas = view.projector.canvas();
    const glm::vec3 spot = view.spotOf(view.scene.stanceOf(view.seat).position);
    const glm::vec3 ground = view.dropped(spot);
    constexpr float gap = tileSide / 2;
    const auto dots = static_cast<int>(std::ceil((spot.y - 1.2F * tileSide - ground.y) / gap));
    for (int dot = 0; dot < dots; ++dot)
        view.projector.dot(view.place(ground + glm::vec3{0, gap * static_cast<float>(dot), 0}),
                           1.1F, faded(white, 0.55F));

    if (world.conditions.weaponsHeld || world.conditions.dogfight ||
        craft.phase == surface::Phase::Parked)
        return;
    const surface::Impact impact = impactOfShot(world, view.seat, view.scene.rules);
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
    constexpr int sides = 16;
    constexpr float warningRange = 12;
    const Pen pen{view.projector.canvas().palette().danger, 2, false};
    for (const surface::Projectile& rock : view.scene.world.rocks) {
        const glm::vec3 spot = view.spotOf(rock.position);
        const glm::vec3 ground = view.dropped(spot);
        const float height = spot.y - ground.y;
        if (height < 2 * tileSide || tilesAway(spot) > warningRange) continue;
        const auto corner = [&](int side) {
            const float angle = 2 * pi * static_cast<float>(side) / sides;
            return view.place(ground + glm::vec3{std::cos(angle), 0, std::sin(angle)} *
                                           (tileSide + height / 24));
        };
        for (int side = 0; side < sides; ++side)
            view.projector.line(corner(side), corner(side + 1), pen);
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
        drawPointer(view, *nearest, "LAMP", view.projector.canvas().palette().danger, 4.6F);
}

void drawRival(const Vantage& view, const Craft& rival) {
    const surface::World& world = view.scene.world;
    const Canvas& canvas = view.projector.canvas();
    const auto seat = static_cast<flight::SeatIndex>(&rival - world.craft.begin());
    const Livery& livery = canvas.palette().seats[seat];
    const glm::vec3 spot = view.spotOf(view.scene.stanceOf(seat).position);
    const glm::vec3 at = view.place(spot);
    const bool seen = view.projector.sees(at) && Vantage::rangeOf(spot) < sightRadius;
    if (tilesAway(spot) > (seen ? 16.F : 1.F))
        drawPointer(view, rival.position, "RIVAL", livery.colour, 4.6F);
    if (!seen) return;

    const Point centre = view.projector.project(at);
    const float size = view.projector.apparentSize(1.4F * tileSide, at.z);
    canvas.marker(centre - Point{0, size + 17}, 5, livery);
    canvas.bar(Rect::about(centre - Point{0, size + 7}, {34, 3}),
               static_cast<float>(std::max(rival.hull, 0)) /
                   static_cast<float>(view.scene.rules.lander.hull),
               livery.colour);
    if (lockedOn(world, view.seat, view.scene.rules))
        canvas.outline(Rect::about(centre, Point{2 * size}), {canvas.palette().danger, 2},
                       size / 2);
}

void drawGauges(const Canvas& canvas, const SurfaceScene& scene, const Craft& craft) {
    const surface::World& world = scene.world;
    const surface::LanderRules& lander = scene.rules.lander;
    constexpr float pitch = 19;
    const Palette& palette = canvas.palette();
    const bool duel = world.planet.pads.size() > 1;
    const float height = pitch * (duel ? 4.F : 3.F) + 14;
    Rect box = canvas.bounds().inset(panelMargin).cutBottom(height).cutLeft(214);
    canvas.fill(box, palette.panel, 6);
    box = box.inset(11, 7);
    const auto gauge = [&](std::string_view label, float share, Colour colour, int cells = 1) {
        Rect row = box.cutTop(pitch);
        canvas.textIn(row.cutLeft(66), label, {.colour = palette.text, .size = 9});
        canvas.bar(row.inset(0, 5), std::clamp(share, 0.F, 1.F), colour, cells);
        return row;
    };

    if (duel)
        gauge("HULL",
              static_cast<float>(craft.whole() ? craft.hull : 0) / static_cast<float>(lander.hull),
              craft.hull > lander.hull / 3 ? palette.good : palette.danger, 10);
    gauge("FUEL", as<float>(share(craft.fuel, lander.tank)),
          craft.fuel < lander.lowFuel ? palette.danger : palette.frame);
    // Both are stretched at the low end, where a landing is made.
    const float clearance =
        as<float>(share(clearanceAt(world.planet, craft.position), lander.ceiling));
    gauge("HEIGHT", std::sqrt(std::max(clearance, 0.F)), palette.shield);
    const float speed = craft.whole() ? as<float>(craft.approachSpeed()) /
                                            as<float>(surface::perSecond(lander.landingSpeed))
                                      : 0;
    const Rect dial =
        gauge("SPEED", std::sqrt(speed) / 3, speed < 1 ? palette.good : palette.warning);
    canvas.line(dial.at(1 / 3.F, 0.1F), dial.at(1 / 3.F, 0.9F), {white, 1.2F, false});
}

void drawHeadings(const Canvas& canvas, const Craft& craft, const Livery& livery,
                  const SurfacePanel& panel, int allLives) {
    const Palette& palette = canvas.palette();
    const Rect top = canvas.bounds().inset(panelMargin).cutTop(32);
    const TextStyle nameStyle{.colour = livery.colour, .size = 12, .maxWidth = top.width / 4};
    const float nameWidth = std::min(textWidth(panel.name, nameStyle), nameStyle.maxWidth);
    const int lives = panel.lives ? allLives : 0;
    Rect left = Rect{top}.cutLeft(nameWidth + 46 + static_cast<float>(lives) * 22);
    canvas.fill(left, palette.panel, 6);
    canvas.marker(left.cutLeft(32).centre(), 5.5F, livery);
    canvas.text(left.cutLeft(nameWidth + 8).at(0, 0.5F), panel.name, nameStyle);
    for (int life = 0; life < lives; ++life) {
        const Point at = left.cutLeft(22).centre();
        const Colour colour = life < craft.lives ? palette.text : palette.faint;
        canvas.fill(
            std::array{at + Point{-9, 2}, at + Point{9, 0}, at + Point{5, 7}, at + Point{-7, 7}},
            colour);
        canvas.fill(Rect{at.x - 5, at.y - 5, 7, 7}, colour);
    }

    if (panel.headline.empty()) return;
    const TextStyle headline{.colour = palette.frame, .size = 16, .align = Align::Right};
    const TextStyle detail{.colour = palette.text, .size = 9, .align = Align::Right};
    const float width =
        std::max(textWidth(panel.headline, headline), textWidth(panel.detail, detail));
    Rect right = Rect{top}.cutRight(width + 26);
    right.height += panel.detail.empty() ? 2.F : 20.F;
    canvas.fill(right, palette.panel, 6);
    canvas.text({right.right() - 13, right.top + 17}, panel.headline, headline);
    canvas.text({right.right() - 13, right.top + 39}, panel.detail, detail);
}

/// The latest news, and otherwise a warning for as long as it holds.
void drawMessage(const Canvas& canvas, const Craft& craft, const CraftEffects& shown,
                 surface::Fuel lowFuel) {
    const Palette& palette = canvas.palette();
    const Rect area = canvas.bounds();
    const Point at{area.centre().x, area.top + (area.width > 1200 ? 32.F : 88.F)};
    if (shown.messageTime.running())
        drawTag(canvas, at, shown.message,
                {.colour = craft.whole() ? palette.text : palette.warning, .size = 14});
    else if (craft.phase == surface::Phase::Flying && craft.fuel < lowFuel)
        drawTag(canvas, at,
                craft.fuel == surface::Fuel{} ? "Out of fuel"
                                              : "Fuel low: follow the arrow to the pad",
                {.colour = palette.danger, .size = 14});
}

} // namespace

void drawSurfaceSeat(const Canvas& canvas, const Rect& viewport, const SurfaceScene& scene,
                     flight::SeatIndex seat, const SurfacePanel& panel) {
    drawLandscape(canvas, viewport, scene, seat);
    const Vantage view{canvas, viewport, scene, seat};
    const Craft& craft = scene.world.craft[seat];
    const Palette& palette = canvas.palette();
    if (craft.whole()) {
        drawGuides(view, craft);
        drawRockWarnings(view);
        const Vector home = scene.world.planet.pads[craft.pad].centre();
        if (tilesAway(view.spotOf(home)) > surface::padSize)
            // Another arrow goes round outside this one, where its label would be.
            drawPointer(view, home, "PAD", white, 2.4F, !scene.world.conditions.weaponsHeld);
        if (scene.world.conditions.hazards && craft.phase == surface::Phase::Flying)
            pointToLure(view);
        if (const Craft* rival = rivalOf(scene.world, seat)) drawRival(view, *rival);
    }

    const float room = std::min(viewport.width / 480, viewport.height / 300);
    const Canvas overlay = canvas.clipped(viewport).scaled(
        std::min(static_cast<float>(scene.options.textPercent) / 100, room));
    const Rect area = overlay.bounds();
    drawGauges(overlay, scene, craft);
    const float mapSide = std::min(area.height * 0.3F, 140.F);
    drawMap(view, overlay, area.inset(panelMargin).cutBottom(mapSide).cutRight(mapSide));
    drawHeadings(overlay, craft, palette.seats[seat], panel, scene.rules.lander.lives);
    drawMessage(overlay, craft, scene.effects.of(seat), scene.rules.lander.lowFuel);
    if (scene.world.craft.size() > 1) canvas.outline(viewport.inset(1), {black, 2, false});
}

void drawSurfaceSeats(const Canvas& canvas, const SurfaceScene& scene, Split split) {
    const auto viewports = splitScreen(canvas.bounds(), scene.world.craft.size(), split);
    for (flight::SeatIndex seat = 0; seat < viewports.size(); ++seat)
        drawSurfaceSeat(canvas, viewports[seat], scene, seat);
}

} // namespace twinwake::render
