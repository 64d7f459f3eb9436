#include "cockpit/arc_gauge.hpp"
#include "surface/guides.hpp"

namespace twinwake::render {
namespace {

using surface::Craft;

struct Reading {
    Label legend;
    float share{};
    Colour colour;
    float notch{}; ///< Where a line crosses it, unless that is 0.
};
using Readings = FixedList<Reading, 2>; ///< The outer one first.

float partOf(int some, int all) {
    return static_cast<float>(some) / static_cast<float>(all);
}

/// What the craft has: to port.
Readings storesOf(const SurfaceScene& scene, const Craft& craft, const Palette& palette) {
    if (!scene.world.course.empty()) return {};
    const surface::LanderRules& lander = scene.rules.lander;
    Readings readings{{Label{"FUEL"}, as<float>(share(craft.fuel, lander.tank)),
                       craft.fuel < lander.lowFuel ? palette.danger : palette.frame}};
    if (const int berths = scene.rules.rescue.berths; scene.world.conditions.rescue)
        readings.add(
            {Label{"{} ABOARD", craft.aboard}, partOf(craft.aboard, berths), palette.good});
    else if (scene.world.planet.pads.size() > 1)
        readings.add({Label{"HULL"}, partOf(craft.hull, lander.hull),
                      craft.hull > lander.hull / 3 ? palette.good : palette.danger});
    return readings;
}

/// How it is going: to starboard.
Readings wayOf(const SurfaceScene& scene, const Craft& craft, const Palette& palette) {
    if (!scene.world.course.empty()) {
        const bool ready = craft.racer.boosting || craft.racer.charge >= surface::leastBoost;
        return {{Label{"{}", craft.racer.riding ? "RIDING" : "BOOST"},
                 as<float>(craft.racer.charge), ready ? palette.good : palette.dim,
                 as<float>(surface::leastBoost)}};
    }
    // Both are stretched at the low end, where a landing is made.
    const surface::LanderRules& lander = scene.rules.lander;
    const float speed =
        as<float>(craft.approachSpeed()) / as<float>(surface::perSecond(lander.landingSpeed));
    const float clearance =
        as<float>(share(clearanceAt(scene.world.planet, craft.position), lander.ceiling));
    return {
        {Label{"SPEED"}, std::sqrt(speed) / 3, speed < 1 ? palette.good : palette.warning, 1 / 3.F},
        {Label{"HEIGHT"}, std::sqrt(std::max(clearance, 0.F)), palette.shield}};
}

/// `side` is -1 for port and 1 for starboard. Legends stand at the foot and the head.
void drawSide(const Canvas& canvas, Point centre, float radius, float side,
              const Readings& readings) {
    constexpr float sweep = 0.6F;
    const float level = side < 0 ? pi : 0;
    float end = 0;
    for (const Reading& reading : readings) {
        const ArcGauge gauge{radius - 7 * end, level + side * sweep, level - side * sweep,
                             reading.share, reading.colour};
        drawArcGauge(canvas, centre, gauge);
        if (const Point way = heading(gauge.angleAt(reading.notch)); reading.notch > 0)
            canvas.line(centre + way * (radius - 3), centre + way * (radius + 5),
                        {white, 1.5F, false});
        const Point tip = centre + heading(gauge.angleAt(end)) * gauge.radius;
        canvas.tag(tip + Point{side * -7, end > 0 ? -10 : 10}, reading.legend,
                   {mixed(reading.colour, white, 0.5F), 7, side < 0 ? Align::Right : Align::Left},
                   2);
        ++end;
    }
}

} // namespace

void drawCraftGauges(const Vantage& view, const Canvas& overlay) {
    const Craft& craft = view.scene.world.craft[view.seat];
    if (!craft.whole()) return;
    // Heavier than in space, since a landscape is busier than a sky.
    const Canvas glass = overlay.scaled(1.3F);
    const float toGlass = view.projector.canvas().pixelsPerUnit() / glass.pixelsPerUnit();
    const glm::vec3 at = view.place(view.spotOf(view.scene.stanceOf(view.seat).position));
    const Point centre = view.projector.project(at) * toGlass;
    const float radius =
        std::max(view.projector.apparentSize(1.9F * tileSide, at.z) * toGlass, 36.F);
    drawSide(glass, centre, radius, -1, storesOf(view.scene, craft, overlay.palette()));
    drawSide(glass, centre, radius, 1, wayOf(view.scene, craft, overlay.palette()));
}

} // namespace twinwake::render
