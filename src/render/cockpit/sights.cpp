#include "cockpit/overlay.hpp"
#include "effects/chance.hpp"
#include "twinwake/flight/senses.hpp"

namespace twinwake::render {
namespace {

float beamWidth(flight::WeaponStyle style) {
    constexpr Table<flight::WeaponStyle, float> widths{std::array{9.F, 7.F, 12.F, 18.F, 9.F}};
    return widths[style];
}

void drawOwnBeam(const Overlay& overlay) {
    const ShipEffects* shown = overlay.scene.effects.of(overlay.ship());
    if (shown == nullptr || !shown->beam.running() || !overlay.camera.aboard) return;
    const bool calm = overlay.scene.options.reduceFlashes;
    Random random = Random::stream(overlay.scene.effects.clock().raw / 4, overlay.index);
    const Point jitter{between(random, -2, 2), between(random, -2, 2)};
    const Point tip = overlay.area.centre() + (calm ? Point{} : jitter);
    const float strength =
        std::min(shown->beam.strength() * 2, 1.F) * (calm ? 0.6F : between(random, 0.8F, 1));
    const Colour colour = faded(overlay.livery().colour, strength);

    const Canvas& canvas = overlay.canvas;
    // From the lantern at the bow, which is just below the view.
    const Point lantern = overlay.area.at(0.5F, 1);
    const Point half{beamWidth(shown->style) * 2, 0};
    canvas.shade(std::array{Tinted<Point>{lantern - half, faded(colour, 0.1F)},
                            Tinted<Point>{lantern + half, faded(colour, 0.1F)},
                            Tinted<Point>{tip, colour}},
                 true);
    canvas.line(lantern, tip, {faded(mixed(colour, white, 0.6F), strength), 1.5F});
    canvas.halo(lantern, half.x * 4, faded(colour, 0.5F));
}

/// A lamp's ring and its flame. The ring is open above and below, so that a small ship shows.
void drawRingSight(const Overlay& overlay, bool bearing) {
    constexpr float half = 1.05F;
    const Point centre = overlay.area.centre();
    const Pen pen =
        bearing ? Pen{overlay.palette().danger, 2.4F} : Pen{overlay.palette().frame, 1.5F};
    drawEdged(pen, [&](const Pen& each) {
        for (const float side : {0.F, pi})
            overlay.canvas.arc(centre, Point{bearing ? 14.F : 17.F}, side - half, side + half,
                               each);
    });
    overlay.canvas.disc(centre, 3, faded(black, 0.7F));
    overlay.canvas.disc(centre, 1.6F, pen.colour);
}

void drawTicks(const Overlay& overlay, float from, float to, const Pen& pen) {
    for (const float quarter : {0.F, 1.F, 2.F, 3.F}) {
        const Point way = heading(pi / 4 + quarter * pi / 2);
        overlay.canvas.line(overlay.area.centre() + way * from, overlay.area.centre() + way * to,
                            pen);
    }
}

/// Arcs that turn while a missile seeks, and close up when it has a lock.
void drawSeeker(const Overlay& overlay) {
    const flight::Launcher launcher = overlay.seat().launcher;
    if (launcher == flight::Launcher::Safe) return;
    const bool locked = launcher == flight::Launcher::Locked;
    const float turn = locked ? pi / 4 : overlay.scene.seconds() * 2.5F;
    const float half = locked ? 0.6F : 0.3F;
    const Pen pen{locked ? overlay.palette().danger : overlay.palette().warning, 1.3F};
    for (const float quarter : {0.F, 1.F, 2.F, 3.F}) {
        const float middle = turn + quarter * pi / 2;
        drawEdged(pen, [&](const Pen& each) {
            overlay.canvas.arc(overlay.area.centre(), Point{30}, middle - half, middle + half,
                               each);
        });
    }
}

void drawDamage(const Overlay& overlay) {
    const SeatEffects& shown = overlay.shown();
    if (!shown.damage.running()) return;
    const Palette& palette = overlay.palette();
    const Colour colour =
        shown.hullDamaged ? palette.danger : mixed(palette.shield, {0, 80, 255}, 0.6F);
    const float strength = shown.damage.strength();

    // The arc widens as the source nears the line of sight, where it has no one side.
    const glm::vec3 from = shown.damageFrom * overlay.camera.stance.axes;
    const float bearing = std::atan2(-from.y, from.x);
    const float half = std::lerp(pi, 0.45F, std::min(std::hypot(from.x, from.y) * 4, 1.F));
    const float radius = overlay.ring().y - 12;
    const Point centre = overlay.area.centre();
    if (from.z < 0.95F)
        overlay.canvas.arc(centre, Point{radius}, bearing - half, bearing + half,
                           {dimmed(palette.danger, strength * 1.5F), half > 2 ? 1.5F : 3.5F});
    if (from.z < -0.5F)
        overlay.canvas.tag(centre + Point{0, 36}, "BEHIND",
                           {dimmed(palette.danger, strength * 2), smallPrint, Align::Centre});

    if (overlay.scene.options.reduceFlashes) return;
    const Colour wash = faded(colour, strength * strength * 0.06F);
    for (const float depth : {3.F, 6.F, 10.F, 15.F, 21.F, 28.F}) {
        Rect rest = overlay.area;
        for (const Rect& edge :
             {rest.cutTop(depth), rest.cutBottom(depth), rest.cutLeft(depth), rest.cutRight(depth)})
            overlay.canvas.fill(edge, wash);
    }
}

/// Shock waves that race away from the ship, and so close in on the sights.
void drawFlare(const Overlay& overlay) {
    const float strength = overlay.shown().flare.strength();
    if (strength <= 0) return;
    const Colour colour = mixed(overlay.palette().shield, white, strength);
    if (!overlay.scene.options.reduceFlashes)
        overlay.canvas.fill(overlay.area, faded(colour, strength * strength * strength * 0.45F));
    for (const float reach : {0.6F, 0.38F, 0.22F})
        overlay.canvas.circle(overlay.area.centre(),
                              overlay.area.width * reach * strength * strength,
                              {dimmed(colour, strength * 1.5F), 1 + 8 * reach * strength});
}

} // namespace

void drawSights(const Overlay& overlay) {
    drawFlare(overlay);
    drawDamage(overlay);
    drawOwnBeam(overlay);
    drawSeeker(overlay);
    const Palette& palette = overlay.palette();
    drawCourse(overlay);
    if (overlay.seat().weapon()) {
        const Aim aim = drawLead(overlay);
        drawWeaponState(overlay);
        drawRingSight(overlay, aim == Aim::On);
        if (aim == Aim::OutOfRange)
            overlay.canvas.tag(overlay.area.centre() - Point{0, 36}, "OUT OF RANGE",
                               {palette.dim, smallPrint - 1, Align::Centre}, 2);
    }
    if (const float hit = overlay.shown().hitMarker.strength(); hit > 0)
        drawTicks(overlay, 21 - 4 * hit, 29 - 4 * hit, {faded(white, hit * 2), 2});
    if (const float kill = overlay.shown().killMarker.strength(); kill > 0)
        drawTicks(overlay, 30 - 14 * kill, 46 - 14 * kill, {faded(palette.frame, kill * 2), 3});
}

} // namespace twinwake::render
