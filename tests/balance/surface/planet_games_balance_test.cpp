#include "support/content.hpp"
#include "twinwake/game/runner.hpp"

#include <doctest/doctest.h>

#include <numeric>

namespace twinwake::game {
namespace {

using enum flight::PilotKind;

constexpr std::uint64_t firstPlanetSeed = 7'000;

Runner overSomePlanet(SurfaceMode mode, const Lineup& lineup, std::uint64_t game) {
    const std::uint64_t seed = firstPlanetSeed + game;
    return {test::shared(test::standard()),
            computerSurfaceGame({.seed = seed,
                                 .mode = mode,
                                 .system = systemForSeed(test::standard().chart, seed),
                                 .seats = static_cast<std::uint8_t>(lineup.size())}),
            lineup};
}

/// An ace, with its controls altered on their way to the craft.
class Altered final : public SeatPilot {
public:
    using Change = void (*)(flight::Controls&);
    explicit Altered(Change change) : change_{change} {}

    flight::Controls fly(const Game& game, flight::SeatIndex seat,
                         const Content& content) override {
        flight::Controls controls = ace_.fly(*groundOf(game), seat, content.surface);
        change_(controls);
        return controls;
    }

private:
    surface::Pilot ace_{surface::Errand::Fight, Ace, {}};
    Change change_;
};

/// Never takes off, but turns towards its rival and fires.
class PadGunner final : public SeatPilot {
public:
    flight::Controls fly(const Game& game, flight::SeatIndex seat,
                         const Content& /*content*/) override {
        const surface::World& world = *groundOf(game);
        const surface::Craft* rival = rivalOf(world, seat);
        if (rival == nullptr) return {};
        const Direction way = directionOf(
            surface::flat(surface::wayBetween(world.craft[seat].position, rival->position)));
        const auto lean = [](Ratio part) {
            return static_cast<flight::Deflection>(as<double>(part) * 100);
        };
        return {
            .leanRight = lean(way.x), .leanAhead = lean(way.z), .buttons = {flight::Button::Fire}};
    }
};

constexpr int planetGames = 40;

int winsOfFirst(SurfaceMode mode, const Lineup& lineup, Altered::Change change = nullptr) {
    int wins = 0;
    for (int game = 0; game < planetGames; ++game) {
        Runner runner = overSomePlanet(mode, lineup, game);
        if (change != nullptr) runner.seat(0, std::make_unique<Altered>(change));
        runner.playOut();
        const auto winners = gameResult(runner.game()).value().winners;
        wins += std::ranges::count(winners, 0) > 0 ? 1 : 0;
    }
    MESSAGE(nameOf(mode), ": seat 1 of ", lineup.size(), " wins ", wins, " of ", planetGames);
    return wins;
}

} // namespace

TEST_CASE("over a planet four rookies reach a result in minutes, from any seat, and seldom wait") {
    for (const SurfaceMode mode : {SurfaceMode::Duel, SurfaceMode::Race}) {
        std::array<int, 4> wins{};
        std::array<Ticks, 4> waited{};
        std::vector<Ticks> lengths;
        for (int game = 0; game < planetGames; ++game) {
            Runner runner = overSomePlanet(mode, {Rookie, Rookie, Rookie, Rookie}, game);
            const SurfaceGame& played = runner.state<SurfaceGame>();
            while (!played.outcome) {
                runner.step();
                for (std::size_t seat = 0; seat < 4; ++seat)
                    if (!played.world.craft[seat].whole()) waited[seat] += oneTick;
            }
            lengths.push_back(runner.now());
            if (played.outcome->winner) ++wins[*played.outcome->winner];
        }
        std::ranges::sort(lengths);
        const Ticks median = lengths[lengths.size() / 2];
        const Ticks total = std::accumulate(lengths.begin(), lengths.end(), Ticks{});
        MESSAGE(nameOf(mode), ": median ", median / seconds(1), " s, longest ",
                lengths.back() / seconds(1), " s, waiting ", std::ranges::max(waited) * 100 / total,
                "%");
        CHECK(median >= seconds(120));
        CHECK(median <= seconds(240));
        CHECK(std::accumulate(wins.begin(), wins.end(), 0) * 10 > planetGames * 9);
        CHECK(std::ranges::min(wins) >= planetGames / 10);
        CHECK(std::ranges::max(waited) * 100 <= total * 12);
    }
}

TEST_CASE("the better racer usually wins") {
    CHECK(winsOfFirst(SurfaceMode::Race, {Ace, Veteran}) >= planetGames * 6 / 10);
    CHECK(winsOfFirst(SurfaceMode::Race, {Veteran, Rookie}) >= planetGames * 6 / 10);
}

TEST_CASE("a race is not won by never boosting, or by holding the trigger down") {
    const auto never = [](flight::Controls& controls) { controls.buttons = {}; };
    const auto always = [](flight::Controls& controls) {
        controls.buttons = {flight::Button::Fire};
    };
    CHECK(winsOfFirst(SurfaceMode::Race, {Ace, Ace}, never) <= planetGames / 10);
    CHECK(winsOfFirst(SurfaceMode::Race, {Ace, Ace}, always) <= planetGames * 4 / 10);
}

TEST_CASE("a gunfight among four is not won by staying at home, or by climbing out of reach") {
    const auto parked = [](flight::Controls& controls) { controls = {}; };
    const auto aloft = [](flight::Controls& controls) {
        controls = {.buttons = {flight::Button::Thrust, flight::Button::Fire}};
    };
    for (const Altered::Change change : {+parked, +aloft})
        CHECK(winsOfFirst(SurfaceMode::Duel, {Rookie, Rookie, Rookie, Rookie}, change) <= 1);
}

TEST_CASE("a gunfight between two is not won from the pad") {
    for (const flight::PilotKind rival : {Veteran, Ace}) {
        int wins = 0;
        for (int game = 0; game < planetGames; ++game) {
            Runner runner = overSomePlanet(SurfaceMode::Duel, {Ace, rival}, game);
            runner.seat(0, std::make_unique<PadGunner>());
            runner.playOut();
            wins += runner.state<SurfaceGame>().outcome.value().winner == 0 ? 1 : 0;
        }
        MESSAGE("a turret beats the ", nameOf(rival), " in ", wins, " of ", planetGames);
        CHECK(wins <= planetGames / 10);
    }
}

TEST_CASE("a rescue's goal is within reach of any crew, but not of one that carries an idler") {
    CHECK(winsOfFirst(SurfaceMode::Rescue, {Rookie}) >= planetGames * 8 / 10);
    CHECK(winsOfFirst(SurfaceMode::Rescue, {Rookie, Rookie, Rookie, Rookie}) >=
          planetGames * 8 / 10);
    const auto idle = [](flight::Controls& controls) { controls = {}; };
    CHECK(winsOfFirst(SurfaceMode::Rescue, {Rookie, Rookie}, idle) <= planetGames / 4);
}

} // namespace twinwake::game
