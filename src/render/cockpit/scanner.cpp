#include "cockpit/overlay.hpp"
#include "twinwake/flight/senses.hpp"

namespace twinwake::render {
namespace {

void drawScannerFloor(const Overlay& overlay, Point centre, Point radii) {
    const Canvas& canvas = overlay.canvas;
    const Colour colour = overlay.livery().colour;
    const Pen grid{dimmed(colour, 0.3F), 1, false};
    canvas.fillEllipse(centre, radii, faded(mixed(overlay.palette().panel, colour, 0.05F), 0.85F));
    canvas.ellipse(centre, radii * 0.5F, grid);
    canvas.line(centre - Point{radii.x, 0}, centre + Point{radii.x, 0}, grid);
    canvas.line(centre - Point{0, radii.y}, centre + Point{0, radii.y}, grid);

    // The wedge of what the present view takes in.
    const Direction looking = flight::lookingOut({}, overlay.seat().view).nose;
    const float middle = std::atan2(-as<float>(looking.z), as<float>(looking.x));
    const float half = std::atan(overlay.projector.lens().spread().x);
    std::array<Point, 10> wedge{centre};
    for (std::size_t i = 1; i < wedge.size(); ++i)
        wedge[i] = centre + radii * heading(middle + half * (static_cast<float>(i) - 5) / 4);
    canvas.fill(wedge, faded(colour, 0.13F));
    canvas.ellipse(centre, radii, {dimmed(colour, 0.8F), 1.4F});
}

void drawBlip(const Overlay& overlay, const flight::Ship& ship, Point foot, Point blip) {
    const Canvas& canvas = overlay.canvas;
    const Colour colour = overlay.markOf(ship);
    // A field of rocks with stalks would bury the ships.
    if (ship.family == flight::Family::Rock && overlay.scene.world.conditions.cover)
        return canvas.disc(blip, 1.1F, dimmed(overlay.palette().dim, 0.7F));
    const bool slight = flight::isJunk(ship.family) || ship.family == flight::Family::Missile;
    canvas.line(foot, blip, {dimmed(colour, slight ? 0.45F : 0.8F), slight ? 1 : 1.5F, false});
    if (ship.seat)
        canvas.marker(blip, 3.2F, overlay.palette().seats[*ship.seat]);
    else if (slight)
        canvas.disc(blip, 1.7F, colour);
    else
        canvas.line(blip - Point{4, 0}, blip, {colour, 3});
}

} // namespace

void drawScanner(const Overlay& overlay, Point centre, Point radii) {
    drawScannerFloor(overlay, centre, radii);
    const Stance own = overlay.scene.stanceOf(overlay.ship());
    const auto range = as<float>(overlay.cockpit.scannerRange);
    for (const flight::Ship& ship : overlay.scene.world.ships) {
        if (!ship.flying() || ship.seat == overlay.index) continue;
        glm::vec3 seen = place(own, ship.pose.position) / range;
        const float distance = glm::length(seen);
        // Another seat is never lost: out of range, it waits on the rim.
        if (distance > 1 && !ship.seat) continue;
        // The scale opens out towards the middle, where the fighting is: half way is a quarter.
        seen /= std::max({distance, std::sqrt(distance), 0.001F});
        const Point foot = centre + radii * Point{seen.x, -seen.z};
        const float height = foot.y - seen.y * radii.y * 1.3F;
        drawBlip(overlay, ship, foot, {foot.x, std::min(height, overlay.area.bottom() - 7)});
    }
}

void drawCompass(const Overlay& overlay, Point centre, float radius) {
    const Canvas& canvas = overlay.canvas;
    const Colour own = overlay.livery().colour;
    const Pen grid{dimmed(own, 0.3F), 1, false};
    canvas.disc(centre, radius, overlay.palette().panel);
    canvas.line(centre - Point{radius, 0}, centre + Point{radius, 0}, grid);
    canvas.line(centre - Point{0, radius}, centre + Point{0, radius}, grid);
    canvas.circle(centre, radius, {dimmed(own, 0.8F), 1.3F});

    std::optional<Vector> target = overlay.cockpit.compassTarget;
    Colour colour = overlay.palette().text;
    if (const flight::Ship* enemy = flight::nearestEnemy(overlay.scene.world, overlay.index);
        enemy != nullptr && !target) {
        target = enemy->pose.position;
        colour = overlay.markOf(*enemy);
    }
    if (!target) return;
    const glm::vec3 way = toGlm(directionOf(seenFrom(overlay.ship().pose, *target)));
    const Point dot = centre + Point{way.x, -way.y} * (radius - 3);
    if (way.z >= 0)
        canvas.disc(dot, 3.2F, colour, true);
    else
        canvas.circle(dot, 2.7F, {colour, 1.2F, false});
}

} // namespace twinwake::render
