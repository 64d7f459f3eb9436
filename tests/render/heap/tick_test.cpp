#include "heap/allocations.hpp"
#include "support/content.hpp"
#include "support/range.hpp"
#include "twinwake/game/runner.hpp"

#include <doctest/doctest.h>

namespace twinwake::test {
namespace {

template <class Work>
std::size_t allocationsDuring(Work work) {
    const std::size_t before = allocationsSoFar();
    work();
    return allocationsSoFar() - before;
}

TEST_CASE("no tick of a duel allocates, with its pilots and its recorder") {
    using enum flight::PilotKind;
    game::DuelSetup setup = game::defaultDuel(standard(), 1, 4);
    setup.arena = ref<game::Arena>("ring_reef");
    game::Runner runner{shared(standard()), setup, game::Lineup{Ace, Veteran, Rookie, Classic}};
    REQUIRE(allocationsDuring([&] { runner.record({}); }) > 0);

    CHECK(allocationsDuring([&] { runner.playOut(seconds(120)); }) == 0);
    CHECK(std::ranges::any_of(runner.state<game::Duel>().world.seats,
                              [](auto& seat) { return seat.tally.kills > 0; }));
}

TEST_CASE("no tick of any versus mode allocates") {
    using enum flight::PilotKind;
    for (const game::PlayMode& mode : standard().arena.modes) {
        if (!mode.versus) continue;
        game::DuelSetup setup = game::defaultDuel(standard(), 1, 3);
        setup.mode = standard().arena.modes.refTo(mode);
        game::Runner runner{shared(standard()), setup, game::Lineup{Ace, Ace, Rookie}};
        CHECK_MESSAGE(allocationsDuring([&] { runner.playOut(seconds(30)); }) == 0, mode.id);
    }
}

TEST_CASE("no tick allocates in a battle that fills every slot") {
    Range range;
    range.seat();
    Random random{1};
    while (addShip(range.world, range.rules,
                   {.hull = range.hull("grapnel"),
                    .pose = {random.direction() * Length::of(3'000), random.orientation()},
                    .thinking = true,
                    .aggression = flight::fullAggression}) != nullptr) {
    }
    flight::Events events;
    CHECK(allocationsDuring([&] {
              while (range.world.tick < seconds(30)) {
                  events.clear();
                  step(range.world, {}, range.rules, events);
              }
          }) == 0);
    CHECK_FALSE(range.world.shipOf(0).flying());
}

TEST_CASE("no tick of an invasion allocates, from wave to wave") {
    using enum flight::PilotKind;
    game::Runner runner{shared(standard()), game::defaultInvasion(standard(), 1, 2),
                        game::Lineup{Ace, Ace}};
    const game::Invasion& invasion = runner.state<game::Invasion>();
    CHECK(allocationsDuring([&] {
              while (!runner.finished() && invasion.wave < 3)
                  runner.step();
          }) == 0);
    CHECK(invasion.wave == 3);
}

TEST_CASE("no tick of a career in flight allocates") {
    game::Runner runner{shared(standard()),
                        game::CareerSetup{.commander = game::newCommander(standard()), .seed = 1}};
    REQUIRE_FALSE(runner.apply<game::Career>(game::Launch{}));
    CHECK(allocationsDuring([&] { runner.playOut(seconds(60)); }) == 0);
}

TEST_CASE("no tick of a game over a planet allocates") {
    using enum flight::PilotKind;
    game::Runner runner{shared(standard()),
                        game::SurfaceSetup{.seed = 1, .mode = game::SurfaceMode::Duel},
                        game::Lineup{Veteran, Veteran}};
    CHECK(allocationsDuring([&] { runner.playOut(seconds(60)); }) == 0);
}

} // namespace
} // namespace twinwake::test
