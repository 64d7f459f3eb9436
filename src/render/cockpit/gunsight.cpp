#include "cockpit/overlay.hpp"
#include "twinwake/flight/gunnery.hpp"

namespace twinwake::render {
namespace {

void drawLeadMarker(const Overlay& overlay, const flight::Ship& quarry, const Vector& lead,
                    bool reached) {
    const std::optional<Point> at = overlay.aimingPoint(lead);
    const glm::vec3 seen = place(overlay.camera.stance, overlay.scene.stanceOf(quarry).position);
    if (!at || !overlay.projector.sees(seen)) return;
    const Colour colour = dimmed(mixed(overlay.markOf(quarry), white, 0.35F), reached ? 1 : 0.55F);
    overlay.canvas.line(overlay.projector.project(seen), *at, {faded(colour, 0.35F), 1, false});
    drawEdged({colour, 1.5F, reached},
              [&](const Pen& pen) { overlay.canvas.circle(*at, 5.5F, pen); });
    if (reached) overlay.canvas.disc(*at, 1.8F, colour);
}

/// Whether a shot that flies would meet the quarry, if that held its course.
bool leadsWell(const Overlay& overlay, const flight::Ship& quarry, const Vector& lead,
               const flight::Weapon& weapon) {
    const Scene& scene = overlay.scene;
    const glm::vec3 line = toGlm(lineOfFire(scene.world, overlay.index, scene.rules));
    const float miss = glm::length(glm::cross(line, toGlm(lead - overlay.ship().pose.position)));
    return miss < as<float>(scene.rules.hulls[quarry.hull].targetRadius + weapon.girth);
}

} // namespace

Aim drawLead(const Overlay& overlay) {
    const Scene& scene = overlay.scene;
    const flight::Weapon& weapon = scene.rules.weapons[*overlay.seat().weapon()];
    const Vector& gun = overlay.ship().pose.position;
    const flight::Ship* target = inSights(scene.world, overlay.index, scene.rules);
    const flight::Ship* quarry = quarryOf(scene.world, overlay.index);
    if (weapon.flies() && quarry != nullptr && !scene.world.conditions.weaponsHeld) {
        const Vector lead = leadPoint(gun, *quarry, weapon);
        drawLeadMarker(overlay, *quarry, lead, inRange(gun, *quarry, weapon));
        if (leadsWell(overlay, *quarry, lead, weapon))
            target = quarry;
        else if (target == quarry)
            target = nullptr;
    }
    if (target == nullptr || target->family == flight::Family::Station) return Aim::Off;
    // Red on an arena's scenery would be taken for a hit on whoever is behind it.
    if (scene.world.conditions.cover && isCover(target->family)) return Aim::Off;
    return inRange(gun, *target, weapon) ? Aim::On : Aim::OutOfRange;
}

void drawWeaponState(const Overlay& overlay) {
    const flight::Seat& seat = overlay.seat();
    const flight::Weapon& weapon = overlay.scene.rules.weapons[*seat.weapon()];
    const float share =
        std::max(shareOf(seat.wound, weapon.windUp), shareOf(seat.heldOn, weapon.buildUp));
    if (share <= 0) return;
    drawEdged({mixed(overlay.livery().colour, white, share), 2}, [&](const Pen& pen) {
        overlay.canvas.arc(overlay.area.centre(), Point{sightsReach}, -pi / 2,
                           -pi / 2 + 2 * pi * std::min(share, 1.F), pen);
    });
}

void drawCourse(const Overlay& overlay) {
    if (!overlay.ship().does(flight::Move::Drift)) return;
    const glm::vec3 course = toGlm(velocityOf(overlay.ship())) * overlay.camera.stance.axes;
    const auto [place, way] = bearingOf(overlay, course);
    const Point across{-way.y, way.x};
    for (const float share : {0.62F, 0.72F, 0.82F}) {
        const Point tip = glm::mix(overlay.area.centre(), place, share);
        overlay.canvas.polyline(
            std::array{tip - way * 6.F + across * 9.F, tip, tip - way * 6.F - across * 9.F},
            {dimmed(overlay.livery().colour, share), 1.6F});
    }
}

} // namespace twinwake::render
