#include "surface/games.hpp"

namespace twinwake::game {
namespace {

/// Beyond the range of a gun, but near enough for each to see the others.
FixedList<surface::Pad, surface::maxCraft> padsFor(std::size_t seats) {
    using surface::Pad;
    if (seats == 2) return {Pad{}, Pad{{32, 0}}};
    if (seats == 3) return {Pad{}, Pad{{36, 0}}, Pad{{18, 31}}};
    return {Pad{}, Pad{{36, 0}}, Pad{{0, 36}}, Pad{{36, 36}}};
}

} // namespace

void setOutGunfight(SurfaceGame& game, std::size_t seats, const surface::Rules& rules) {
    surface::World& world = game.world;
    // Between two, the winning point is the loser's last life. Among more, nobody is left watching.
    world.conditions = {.dogfight = true, .returns = seats > 2};
    world.planet.pads = padsFor(seats);
    const auto lots = drawLots(world.random, seats);
    for (std::size_t seat = 0; seat < seats; ++seat)
        addCraft(world, rules, game.setup.handling[seat], lots[seat]);
}

} // namespace twinwake::game
