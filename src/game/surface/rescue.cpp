#include "surface/games.hpp"
#include "twinwake/math/trig.hpp"

namespace twinwake::game {
namespace {

using surface::tiles;

/// So that the last can still be reached and brought home.
Ticks lastCallOf(const surface::RescueRules& rescue) {
    return rescue.timeLimit - rescue.light / 2;
}

} // namespace

Vector placeForRaft(surface::World& world, const surface::RescueRules& rescue) {
    const auto crowded = [&](const Vector& place) {
        return std::ranges::any_of(world.calls, [&](const surface::Call& call) {
            return within(surface::flat(surface::wayBetween(call.place, place)), tiles(8));
        });
    };
    constexpr int tries = 96;
    Vector place;
    for (int tried = 0; tried < tries; ++tried) {
        const Direction way = surface::levelWay(fullTurn * world.random.fraction());
        const Length range = world.random.between(rescue.nearestCall, rescue.furthestCall);
        const auto cell = surface::Cell::under(world.planet.pads[0].centre() + way * range);
        place = cell.centre();
        const bool wet = bedAt(world.planet, place) < Length{};
        const bool inTown = landUseAt(world.planet, cell) == surface::LandUse::Town;
        const bool willDo = (wet || tried >= tries * 3 / 4) && (!inTown || tried >= tries / 2);
        if (willDo && !sceneryAt(world.planet, cell) && !crowded(place)) break;
    }
    return place;
}

Vector berthOnSharedPad(std::size_t seat, std::size_t seats) {
    constexpr Length gap = tiles(3, 2);
    return {seats == 1 ? Length{} : (seat % 2 == 0 ? -gap : gap),
            {},
            seats <= 2 ? Length{} : (seat < 2 ? gap : -gap)};
}

void setOutRescue(SurfaceGame& game, std::size_t seats, const surface::Rules& rules) {
    game.world.conditions = {.rescue = true, .returns = true};
    for (std::size_t seat = 0; seat < seats; ++seat)
        addCraft(game.world, rules, game.setup.handling[seat], 0, berthOnSharedPad(seat, seats));
}

void makeCalls(surface::World& world, const surface::Rules& rules, surface::Events& events) {
    const surface::RescueRules& rescue = rules.rescue;
    const auto seats = static_cast<int>(world.craft.size());
    if (world.tick > lastCallOf(rescue)) return;
    // It opens with a raft for everybody, and a crew that keeps ahead is not left idle.
    const bool opening = world.tick.raw < seats;
    const bool due = world.tick % (rescue.callInterval / seats) == Ticks{};
    if (!opening && !due && !world.calls.empty()) return;
    const Vector place = placeForRaft(world, rescue);
    addCall(world, place, world.random.between(1, rescue.mostAdrift), rules, events);
}

bool nobodyLeft(const surface::World& world, const surface::RescueRules& rescue) {
    return world.tick > lastCallOf(rescue) && world.calls.empty() &&
           std::ranges::all_of(world.craft, [](const auto& craft) { return craft.aboard == 0; });
}

} // namespace twinwake::game
