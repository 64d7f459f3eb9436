#include "surface/guides.hpp"

namespace twinwake::render {
namespace {

/// The map is this many tiles across, in squares of mapGrain.
constexpr int mapSpan = 128;
constexpr int mapGrain = 4;

void drawMapGround(const Vantage& view, const Canvas& canvas, const Rect& box) {
    constexpr int half = mapSpan / mapGrain / 2 + 1;
    const float side = box.width * mapGrain / mapSpan;
    const glm::dvec3 middle = view.origin() / double{tileSide * mapGrain};
    const int middleX = static_cast<int>(std::floor(middle.x));
    const int middleZ = static_cast<int>(std::floor(middle.z));
    const Colouring& colours = view.terrain.colours();
    const auto contourAt = [&](int x, int z) {
        const float bed =
            view.terrain.at(x * mapGrain + mapGrain / 2, z * mapGrain + mapGrain / 2).bed;
        return bed < 0 ? 0 : 1 + std::min(static_cast<int>(bed / (2.2F * tileSide)), 2);
    };

    for (int z = middleZ - half; z <= middleZ + half; ++z) {
        const float top = box.centre().y - static_cast<float>(z + 1 - middle.z) * side;
        // Neighbours between the same contours make one rectangle.
        for (int x = middleX - half, end = x; x <= middleX + half; x = end) {
            const int contour = contourAt(x, z);
            while (end <= middleX + half && contourAt(end, z) == contour)
                ++end;
            const Rect run{box.centre().x + static_cast<float>(x - middle.x) * side, top,
                           static_cast<float>(end - x) * side, side};
            canvas.fill(run, dimmed(contour == 0 ? colours.deeps : colours.land[contour], 0.62F));
        }
    }
}

} // namespace

void drawMap(const Vantage& view, const Canvas& canvas, const Rect& box) {
    const Palette& palette = canvas.palette();
    const surface::World& world = view.scene.world;
    drawMapGround(view, canvas.clipped(box), box);
    canvas.outline(box, {palette.frame, 1.2F});

    // Whatever is off the map waits at its edge.
    const auto plot = [&](const Vector& position) {
        const glm::vec3 spot = view.spotOf(position) / (tileSide * mapSpan);
        const float reach = std::max({std::abs(spot.x), std::abs(spot.z), 0.45F});
        return box.centre() + Point{spot.x, -spot.z} * (box.width * 0.45F / reach);
    };
    for (const surface::Pad& pad : world.planet.pads) {
        const Rect square = Rect::about(plot(pad.centre()), {9, 9});
        canvas.fill(square, black);
        canvas.outline(square, {palette.frame, 1.4F});
    }
    for (std::size_t i = 0; i < world.course.size(); ++i)
        canvas.line(plot(world.course[i]), plot(world.course[(i + 1) % world.course.size()]),
                    {faded(white, 0.7F), 1.2F, false});
    if (!world.course.empty())
        canvas.circle(plot(nextBuoy(world, world.craft[view.seat])), 4.5F,
                      {palette.seats[view.seat].colour});
    for (const surface::Call& call : world.calls) {
        canvas.disc(plot(call.place), 4.5F, black);
        canvas.circle(plot(call.place), 3.5F, {colourOf(call, palette)});
    }
    if (world.conditions.hazards || world.conditions.rescue) {
        // In a rescue they would hide the rafts, so only those that can throw this far are shown.
        const Length shown = world.conditions.rescue ? view.scene.rules.score.lookouts.reach
                                                     : surface::tiles(mapSpan) * 9 / 20;
        for (const surface::Cell lure : view.terrain.lures()) {
            const Vector way = surface::wayBetween(world.craft[view.seat].position, lure.centre());
            if (std::max(abs(way.x), abs(way.z)) < shown && !world.wrecks.has(lure))
                canvas.marker(plot(lure.centre()), 1.8F, {palette.danger, Marker::Diamond});
        }
    }
    for (flight::SeatIndex seat = 0; seat < world.craft.size(); ++seat) {
        const surface::Craft& craft = world.craft[seat];
        if (!craft.whole()) continue;
        const Point at = plot(view.scene.stanceOf(seat).position);
        if (seat == view.seat)
            canvas.line(at, at + heading(as<float>(craft.attitude.heading) - pi / 2) * 10.F,
                        {white});
        canvas.marker(at, 3, palette.seats[seat]);
    }
}

} // namespace twinwake::render
