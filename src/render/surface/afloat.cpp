#include "surface/guides.hpp"

namespace twinwake::render {
namespace {

/// A shaft of light that can be seen over the hills.
void drawBeacon(const Vantage& view, const glm::vec3& foot, Colour colour) {
    const auto corner = [&](float across, float up) {
        return Tinted<glm::vec3>{view.place(foot + glm::vec3{across, up, 0} * tileSide),
                                 faded(colour, up > 2 ? 0 : 0.55F)};
    };
    view.projector.shade(
        std::array{corner(-0.14F, 1.4F), corner(0.14F, 1.4F), corner(0.6F, 11), corner(-0.6F, 11)},
        true);
}

glm::vec3 bobbing(const Vantage& view, glm::vec3 spot, float phase) {
    if (spot.y <= 0) spot.y += std::sin(view.scene.seconds() * 1.6F + phase) * tileSide / 20;
    return spot;
}

} // namespace

void drawBuoy(const Vantage& view, std::size_t index, const glm::vec3& spot) {
    const surface::World& world = view.scene.world;
    const Colour livery = view.projector.canvas().palette().seats[view.seat].colour;
    if (&world.course[index] == &nextBuoy(world, world.craft[view.seat]))
        drawBeacon(view, spot, livery);
    drawLoose(view, view.terrain.prop(view.scene.rules.race.buoy),
              bobbing(view, spot, static_cast<float>(index)), glm::mat3{1}, {});
}

void drawRaft(const Vantage& view, const surface::Call& call, const glm::vec3& spot) {
    const surface::RescueRules& rescue = view.scene.rules.rescue;
    const glm::vec3 deck = bobbing(view, spot, as<float>(call.place.x));
    drawBeacon(view, deck + glm::vec3{-0.75F, 0, 0.62F} * tileSide,
               colourOf(call, view.projector.canvas().palette()));
    drawLoose(view, view.terrain.prop(rescue.raft), deck, glm::mat3{1}, {});
    const surface::World& world = view.scene.world;
    const auto onALine = std::ranges::count_if(world.craft, [&](const surface::Craft& craft) {
        const auto under = callUnder(world, craft, view.scene.rules);
        return under && &world.calls[*under] == &call;
    });
    // In rows of three from the back, jumping to be seen.
    for (int person = call.people - static_cast<int>(onALine) - 1; person >= 0; --person) {
        const int row = person / 3;
        const float hop = std::sin(view.scene.seconds() * 5 + static_cast<float>(person) * 2);
        const glm::vec3 place{
            0.62F * static_cast<float>(person % 3 - 1) + 0.2F * static_cast<float>(row),
            0.14F + 0.12F * std::max(hop, 0.F), 0.5F * static_cast<float>(row - 1)};
        drawLoose(view, view.terrain.prop(rescue.castaway), deck + place * tileSide, glm::mat3{1},
                  {});
    }
}

void drawWinch(const Vantage& view, flight::SeatIndex seat, const glm::vec3& spot) {
    const SurfaceScene& scene = view.scene;
    const surface::Craft& craft = scene.world.craft[seat];
    const auto call = callUnder(scene.world, craft, scene.rules);
    if (!call || !scene.world.conditions.rescue) return;
    const glm::vec3 feet =
        glm::mix(view.spotOf(scene.world.calls[*call].place),
                 spot - glm::vec3{0, tileSide * 0.8F, 0}, as<float>(craft.winch));
    view.projector.line(view.place(spot), view.place(feet + glm::vec3{0, tileSide * 0.7F, 0}),
                        {white, 2, false});
    drawLoose(view, view.terrain.prop(scene.rules.rescue.castaway), feet, glm::mat3{1}, {});
}

void drawWakeLength(const Vantage& view, flight::SeatIndex seat, std::size_t point) {
    const auto& points = view.scene.effects.of(seat).wake.points;
    const std::size_t last = points.size();
    const auto spotAt = [&](std::size_t index) {
        return view.spotOf(index < last ? points[index] : view.scene.stanceOf(seat).position);
    };
    // Each end is square to the wake's course through it, so that the lengths meet.
    const auto rung = [&](std::size_t index) {
        const glm::vec3 along =
            spotAt(std::min(index + 1, last)) - spotAt(std::max<std::size_t>(index, 1) - 1);
        const glm::vec3 aside =
            glm::vec3{along.z, 0, -along.x} *
            (0.85F * tileSide / std::max(std::hypot(along.x, along.z), tileSide));
        return std::array{view.place(spotAt(index) - aside), view.place(spotAt(index) + aside)};
    };
    const Colour livery = view.projector.canvas().palette().seats[seat].colour;
    const auto inkAt = [&](std::size_t index, float strength) {
        return faded(livery, strength * static_cast<float>(index) / static_cast<float>(last));
    };
    const auto older = rung(point);
    const auto newer = rung(point + 1);
    view.projector.shade(std::array<Tinted<glm::vec3>, 4>{{{older[0], inkAt(point, 0.4F)},
                                                           {older[1], inkAt(point, 0.4F)},
                                                           {newer[1], inkAt(point + 1, 0.4F)},
                                                           {newer[0], inkAt(point + 1, 0.4F)}}});
    for (const std::size_t side : {0, 1})
        view.projector.strand(older[side], newer[side], {inkAt(point, 1), 2}, inkAt(point + 1, 1));
}

} // namespace twinwake::render
