#include "support/content.hpp"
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

} // namespace twinwake::game
