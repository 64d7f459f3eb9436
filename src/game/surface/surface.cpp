#include "twinwake/game/surface.hpp"

#include "twinwake/game/content.hpp"

namespace twinwake::game {
namespace {

/// Beyond the range of a gun, but near enough for each to see the other.
constexpr surface::Pad secondPad{{32, 0}};

constexpr std::uint64_t planetChoiceStream = 1;
constexpr std::uint64_t firstSurfacePilotStream = 100;

const surface::Landscape& landscapeOf(const SurfaceSetup& setup, const surface::Rules& rules) {
    return rules.landscapes[setup.landscape.value_or(rules.planets.landscape)];
}

void seatDuellists(surface::World& world, const SurfaceSetup& setup, const surface::Rules& rules) {
    world.conditions.dogfight = true;
    world.planet.pads.add(secondPad);
    // No landscape is symmetrical, so the seed draws lots for the pads.
    const int firstPad = world.random.below(2);
    for (int seat = 0; seat < 2; ++seat)
        addCraft(world, rules, setup.handling[seat], static_cast<std::uint8_t>(seat ^ firstPad));
}

/// When time runs out, lives count first and then the hull.
std::optional<flight::SeatIndex> leaderOf(const surface::World& world,
                                          const surface::Rules& rules) {
    const auto standing = [&](const surface::Craft& craft) {
        return std::pair{craft.lives, craft.whole() ? craft.hull : rules.lander.hull};
    };
    if (standing(world.craft[0]) == standing(world.craft[1])) return std::nullopt;
    return standing(world.craft[0]) > standing(world.craft[1]) ? 0 : 1;
}

std::optional<SurfaceOutcome> judge(const SurfaceGame& game, const surface::Rules& rules) {
    const surface::World& world = game.world;
    const bool lastLifeLost = std::ranges::any_of(
        world.craft, [](const surface::Craft& craft) { return craft.lives == 0; });
    const bool duel = game.setup.mode == SurfaceMode::Duel;
    const std::optional<Ticks> limit = duel ? rules.dogfight.timeLimit : rules.score.timeLimit;
    if (!lastLifeLost && !(limit && world.tick >= *limit)) return std::nullopt;
    return SurfaceOutcome{duel ? leaderOf(world, rules) : std::nullopt, world.tick};
}

/// Bullets still in the air change nothing, and survivors hover with their engines governed.
void endGame(surface::World& world) {
    world.conditions = {.weaponsHeld = true};
    world.bullets.clear();
    for (surface::Craft& craft : world.craft)
        craft.handling = surface::Handling::Assisted;
}

} // namespace

SurfaceGame start(const SurfaceSetup& setup, const Content& content) {
    Random random = Random::stream(setup.seed);
    const surface::Planet planet =
        setup.system
            ? planetOf(content.chart[*setup.system], content.surface)
            : planetOf(landscapeOf(setup, content.surface), random.next(), content.surface);
    SurfaceGame game{setup, worldOver(planet, content.surface, random)};
    surface::World& world = game.world;
    if (setup.mode == SurfaceMode::Duel) {
        seatDuellists(world, setup, content.surface);
    } else {
        world.conditions.hazards = true;
        addCraft(world, content.surface, setup.handling[0]);
    }
    return game;
}

void step(SurfaceGame& game, const flight::SeatControls& controls, const Content& content,
          surface::Events& events) {
    if (game.outcome) return step(game.world, {}, content.surface, events);
    step(game.world, controls, content.surface, events);
    game.outcome = judge(game, content.surface);
    if (game.outcome) endGame(game.world);
}

std::optional<Result> resultOf(const SurfaceGame& game) {
    if (!game.outcome) return std::nullopt;
    if (game.setup.mode == SurfaceMode::Score) return Result{.score = game.world.craft[0].score};
    return game.outcome->winner ? Result{.winners = {*game.outcome->winner}} : Result{};
}

std::optional<Progress> progressOf(const SurfaceGame& game) {
    if (game.setup.mode != SurfaceMode::Score) return std::nullopt;
    return Progress{.score = game.world.craft[0].score};
}

const std::string& placeOf(const SurfaceSetup& setup, const Content& content) {
    return setup.system ? content.chart[*setup.system].name
                        : landscapeOf(setup, content.surface).title;
}

galaxy::SystemId systemForSeed(const galaxy::Chart& chart, std::uint64_t seed) {
    Random random = Random::stream(seed, planetChoiceStream);
    return {random.between(1, chart.galaxyCount), random.below(chart.systemsPerGalaxy)};
}

Random pilotStream(const SurfaceGame& game, flight::SeatIndex seat) {
    return Random::stream(game.setup.seed, firstSurfacePilotStream + seat);
}

} // namespace twinwake::game
