#include "twinwake/game/surface.hpp"

#include "surface/games.hpp"
#include "twinwake/game/content.hpp"

namespace twinwake::game {
namespace {

constexpr std::uint64_t planetChoiceStream = 1;
constexpr std::uint64_t firstSurfacePilotStream = 100;

const surface::Landscape& landscapeOf(const SurfaceSetup& setup, const surface::Rules& rules) {
    return rules.landscapes[setup.landscape.value_or(rules.planets.landscape)];
}

/// The more the better. Equal tallies are parted by the way still to go, or else by the hull.
std::pair<int, std::int64_t> standingOf(const surface::World& world, const surface::Craft& craft) {
    if (world.course.empty()) return {craft.tally, craft.whole() ? craft.hull : 0};
    const Vector way = surface::wayBetween(craft.position, nextBuoy(world, craft));
    return {craft.tally, -length(surface::flat(way)).raw};
}

std::optional<flight::SeatIndex> soleLeader(const SurfaceGame& game) {
    std::optional<flight::SeatIndex> leader;
    for (flight::SeatIndex seat = 0; seat < game.world.craft.size(); ++seat)
        if (placeOf(game, seat) == 0 && std::exchange(leader, seat)) return std::nullopt;
    return leader;
}

bool isDecided(const SurfaceGame& game, const surface::Rules& rules) {
    const surface::World& world = game.world;
    const std::optional<Ticks> limit = timeLimitOf(game.setup.mode, rules);
    if (limit && world.tick >= *limit) return true;
    if (game.setup.mode == SurfaceMode::Score) return world.craft[0].lives == 0;
    if (game.setup.mode == SurfaceMode::Rescue) return nobodyLeft(world, rules.rescue);
    return std::ranges::any_of(world.craft, [goal = tallyToWin(game, rules)](const auto& craft) {
        return craft.tally >= goal;
    });
}

SurfaceOutcome outcomeOf(const SurfaceGame& game, const surface::Rules& rules) {
    if (hasRivals(game.setup.mode)) return {soleLeader(game), game.world.tick};
    return {.tick = game.world.tick,
            .goalMet =
                game.setup.mode == SurfaceMode::Rescue && scoreOf(game) >= tallyToWin(game, rules)};
}

/// Bullets still in the air change nothing, and survivors hover with their engines governed.
void endGame(surface::World& world) {
    world.conditions = {.weaponsHeld = true, .returns = world.conditions.returns};
    world.bullets.clear();
    for (surface::Craft& craft : world.craft) {
        craft.handling = surface::Handling::Assisted;
        craft.racer = {};
    }
}

} // namespace

SurfaceGame start(const SurfaceSetup& setup, const Content& content) {
    Random random = Random::stream(setup.seed);
    const surface::Planet planet =
        setup.system
            ? planetOf(content.chart[*setup.system], content.surface)
            : planetOf(landscapeOf(setup, content.surface), random.next(), content.surface);
    SurfaceGame game{setup, worldOver(planet, content.surface, random)};
    const std::size_t seats =
        std::clamp<std::size_t>(setup.seats, fewestSeats(setup.mode), mostSeats(setup.mode));
    switch (setup.mode) {
    case SurfaceMode::Duel: setOutGunfight(game, seats, content.surface); break;
    case SurfaceMode::Race: setOutRace(game, seats, content.surface); break;
    case SurfaceMode::Rescue: setOutRescue(game, seats, content.surface); break;
    case SurfaceMode::Score:
        game.world.conditions.hazards = true;
        addCraft(game.world, content.surface, setup.handling[0]);
    }
    return game;
}

void step(SurfaceGame& game, const flight::SeatControls& controls, const Content& content,
          surface::Events& events) {
    surface::World& world = game.world;
    const surface::Rules& rules = content.surface;
    if (game.outcome) return step(world, {}, rules, events);
    if (world.conditions.rescue) makeCalls(world, rules, events);
    step(world, world.conditions.racing ? marshalRace(world, controls, rules) : controls, rules,
         events);
    if (!isDecided(game, rules)) return;
    game.outcome = outcomeOf(game, rules);
    endGame(world);
}

std::optional<Result> resultOf(const SurfaceGame& game) {
    if (!game.outcome) return std::nullopt;
    Result result;
    if (!hasRivals(game.setup.mode)) result.score = scoreOf(game);
    for (flight::SeatIndex seat = 0; seat < game.world.craft.size(); ++seat)
        if (game.outcome->goalMet || game.outcome->winner == seat) result.winners.add(seat);
    return result;
}

std::optional<Progress> progressOf(const SurfaceGame& game) {
    if (hasRivals(game.setup.mode)) return std::nullopt;
    return Progress{.score = scoreOf(game)};
}

std::array<std::uint8_t, surface::maxCraft> drawLots(Random& random, std::size_t seats) {
    std::array<std::uint8_t, surface::maxCraft> lots{0, 1, 2, 3};
    for (std::size_t seat = 1; seat < seats; ++seat)
        std::swap(lots[seat],
                  lots[static_cast<std::size_t>(random.below(static_cast<int>(seat) + 1))]);
    return lots;
}

const surface::Billing& billingOf(SurfaceMode mode, const surface::Rules& rules) {
    const Table<SurfaceMode, const surface::Billing*> billings{
        {&rules.score.billing, &rules.dogfight.billing, &rules.race.billing,
         &rules.rescue.billing}};
    return *billings[mode];
}

std::optional<Ticks> timeLimitOf(SurfaceMode mode, const surface::Rules& rules) {
    const Table<SurfaceMode, std::optional<Ticks>> limits{
        {rules.score.timeLimit, rules.dogfight.timeLimit, rules.race.timeLimit,
         rules.rescue.timeLimit}};
    return limits[mode];
}

int tallyToWin(const SurfaceGame& game, const surface::Rules& rules) {
    const std::size_t seats = game.world.craft.size();
    const Table<SurfaceMode, int> tallies{
        {0, rules.lander.lives + 2 * (static_cast<int>(seats) - 2),
         rules.race.laps * rules.race.buoys, rules.rescue.goals[seats - 1]}};
    return tallies[game.setup.mode];
}

int scoreOf(const SurfaceGame& game) {
    if (game.setup.mode == SurfaceMode::Score) return game.world.craft[0].score;
    int total = 0;
    for (const surface::Craft& craft : game.world.craft)
        total += craft.tally;
    return total;
}

int placeOf(const SurfaceGame& game, flight::SeatIndex seat) {
    const surface::World& world = game.world;
    const auto own = standingOf(world, world.craft[seat]);
    return static_cast<int>(std::ranges::count_if(
        world.craft, [&](const auto& other) { return standingOf(world, other) > own; }));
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
