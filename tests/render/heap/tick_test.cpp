#include "heap/allocations.hpp"
#include "support/careers.hpp"
#include "support/range.hpp"
#include "twinwake/game/play_out.hpp"
#include "twinwake/game/surface_pilots.hpp"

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
    const game::Rules& rules = builtInRules(storage::RuleSet::Modern);
    game::DuelSetup setup = game::defaultDuel(1, 4);
    setup.arena = game::Arena::Asteroids;
    game::Duel duel = start(setup, rules);
    game::ComputerPilots pilots{game::Crew{Ace, Veteran, Rookie, Classic}, setup.seed};
    std::optional<game::Recorder> recorder;
    REQUIRE(allocationsDuring([&] { recorder.emplace(setup, rules, std::vector<std::string>{}); }) >
            0);

    flight::Events events;
    CHECK(allocationsDuring([&] {
              while (!finished(duel) && duel.world.tick < seconds(120)) {
                  const flight::SeatControls controls = pilots.fill({}, duel.world, rules.flight);
                  events.clear();
                  step(duel, controls, rules, events);
                  recorder->add(controls, duel);
              }
          }) == 0);
    CHECK(std::ranges::any_of(duel.world.seats, [](auto& seat) { return seat.tally.kills > 0; }));
}

TEST_CASE("no tick allocates in a battle that fills every slot") {
    Range range;
    range.seat();
    Random random{1};
    while (addShip(range.world, range.rules,
                   {.hull = flight::ShipType::Mamba,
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
    const game::Rules& rules = builtInRules(storage::RuleSet::Modern);
    game::Invasion invasion = start(game::defaultInvasion(1, 2), rules);
    game::ComputerPilots pilots{game::Crew{flight::PilotKind::Ace, flight::PilotKind::Ace}, 1};
    flight::Events events;
    CHECK(allocationsDuring([&] {
              while (!finished(invasion) && invasion.wave < 3) {
                  events.clear();
                  step(invasion, pilots.fill({}, invasion, rules.flight), rules, events);
              }
          }) == 0);
    CHECK(invasion.wave == 3);
}

TEST_CASE("no tick of a career or of a game over a planet allocates") {
    Sortie sortie;
    game::CareerEvents events;
    game::UnmannedSurfaceGame flown{{.seed = 1, .mode = game::SurfaceMode::Duel}};
    CHECK(allocationsDuring([&] {
              while (flown.game().world.tick < seconds(60)) {
                  events.clear();
                  step(sortie.career, {}, sortie.rules, events);
                  flown.tick();
              }
          }) == 0);
}

} // namespace
} // namespace twinwake::test
