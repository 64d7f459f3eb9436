#include "support/content.hpp"
#include "twinwake/flight/damage.hpp"
#include "twinwake/game/match.hpp"

#include <doctest/doctest.h>

namespace twinwake::game {
namespace {

Match matchOf(int bestOf, std::initializer_list<std::optional<int>> winners) {
    Match match{.bestOf = bestOf};
    Duel round = start(defaultDuel(test::standard(), 1), test::standard());
    round.world.seats[1].tally.shots = 7;
    for (const std::optional<int> winner : winners) {
        round.outcome = Outcome{.winningTeam = winner, .tick = seconds(10)};
        record(match, round);
    }
    return match;
}

} // namespace

TEST_CASE("a match ends as soon as one side has a majority") {
    CHECK_FALSE(isOver(matchOf(5, {1, 0, 1})));
    const Match match = matchOf(5, {1, 0, 1, 1});
    CHECK(isOver(match));
    CHECK(leadingTeam(match) == 1);
    CHECK(match.tallies[1].shots == 28);
    CHECK(match.length == seconds(40));
}

TEST_CASE("drawn rounds count towards the total, and can draw the match") {
    CHECK(isOver(matchOf(3, {0, std::nullopt, 1})));
    CHECK_FALSE(leadingTeam(matchOf(3, {0, std::nullopt, 1})));
    CHECK_FALSE(leadingTeam(matchOf(1, {std::nullopt})));
}

TEST_CASE("damage stops at the largest count, within a round and over a match") {
    Duel round = start(defaultDuel(test::standard(), 1), test::standard());
    flight::World& world = round.world;
    world.conditions.harmless = false;
    world.seats[0].tally.damageDealt = world.seats[1].tally.damageTaken = INT32_MAX - 1;
    const auto events = std::make_unique<flight::Events>();
    land(world, test::standard().flight,
         {.victim = world.seats[1].ship,
          .attacker = {.seat = 0},
          .amount = flight::Energy::of(5),
          .cause = flight::Cause::Gunfire},
         *events);
    round.outcome = Outcome{};
    Match match{.bestOf = 3};
    record(match, round);
    record(match, round);
    CHECK(match.tallies[0].damageDealt == INT32_MAX);
    CHECK(match.tallies[1].damageTaken == INT32_MAX);
}

} // namespace twinwake::game
