#include "twinwake/game/surface.hpp"

namespace twinwake::game {
namespace {

/// Beyond the range of a gun, but near enough for each to see the other.
constexpr surface::Pad secondPad{{32, 0}};

void seatDuellists(surface::World& world, const SurfaceSetup& setup) {
    world.conditions.dogfight = true;
    world.planet.pads.add(secondPad);
    // No landscape is symmetrical, so the seed draws lots for the pads.
    const int firstPad = world.random.below(2);
    for (int seat = 0; seat < 2; ++seat)
        addCraft(world, setup.handling[seat], static_cast<std::uint8_t>(seat ^ firstPad));
}

/// When time runs out, lives count first and then the hull.
std::optional<flight::SeatIndex> leaderOf(const surface::World& world) {
    const auto standing = [](const surface::Craft& craft) {
        return std::pair{craft.lives, craft.whole() ? craft.hull : surface::fullHull};
    };
    if (standing(world.craft[0]) == standing(world.craft[1])) return std::nullopt;
    return standing(world.craft[0]) > standing(world.craft[1]) ? 0 : 1;
}

std::optional<SurfaceOutcome> judge(const SurfaceGame& game) {
    const surface::World& world = game.world;
    const bool lastLifeLost = std::ranges::any_of(
        world.craft, [](const surface::Craft& craft) { return craft.lives == 0; });
    const bool duel = game.setup.mode == SurfaceMode::Duel;
    if (!lastLifeLost && !(duel && world.tick >= surfaceDuelLimit)) return std::nullopt;
    return SurfaceOutcome{duel ? leaderOf(world) : std::nullopt, world.tick};
}

/// Bullets still in the air change nothing, and survivors hover with their engines governed.
void endGame(surface::World& world) {
    world.conditions = {.weaponsHeld = true};
    world.bullets.clear();
    for (surface::Craft& craft : world.craft)
        craft.handling = surface::Handling::Assisted;
}

} // namespace

SurfaceGame start(const SurfaceSetup& setup, const Rules& /*rules*/) {
    SurfaceGame game{.setup = setup};
    surface::World& world = game.world;
    world.random = Random::stream(setup.seed);
    world.planet = setup.system ? surface::planetOf(galaxy::systemAt(*setup.system))
                                : surface::landerPlanet(world.random.next());
    if (setup.mode == SurfaceMode::Duel) {
        seatDuellists(world, setup);
    } else {
        world.conditions.hazards = true;
        addCraft(world, setup.handling[0]);
    }
    return game;
}

void step(SurfaceGame& game, const flight::SeatControls& controls, const Rules& /*rules*/,
          surface::Events& events) {
    if (game.outcome) return step(game.world, {}, events);
    step(game.world, controls, events);
    game.outcome = judge(game);
    if (game.outcome) endGame(game.world);
}

std::optional<Result> resultOf(const SurfaceGame& game) {
    if (!game.outcome) return std::nullopt;
    if (game.setup.mode == SurfaceMode::Score) return Result{.score = game.world.craft[0].score};
    return game.outcome->winner ? Result{.winners = {*game.outcome->winner}} : Result{};
}

void hashInto(Hasher& hasher, const SurfaceGame& game) {
    hasher.add(game.world, game.outcome.has_value());
    if (game.outcome) hasher.add(game.outcome->winner, game.outcome->tick);
}

} // namespace twinwake::game
