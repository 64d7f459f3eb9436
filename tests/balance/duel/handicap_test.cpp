#include "support/content.hpp"
#include "twinwake/game/cup.hpp"
#include "twinwake/game/handicap.hpp"
#include "twinwake/game/runner.hpp"

#include <doctest/doctest.h>

#include <cstdlib>

// Level 3 against level 7, each time from no handicap at all. With TWINWAKE_PROOF set, the samples
// are those that docs/cup.md reports.

namespace twinwake::game {
namespace {

/// Far from any seed that the figures were tuned on.
constexpr std::uint64_t firstUntunedSeed = 9'000'000;

struct WeakersShare {
    int rounds{};
    int won{};

    Duel play(const DuelSetup& setup) {
        const Duel duel = playOut(test::shared(test::standard()), setup,
                                  {flight::pilotAt(3), flight::pilotAt(7)});
        ++rounds;
        won += game::won(duel, 0) ? 1 : 0;
        return duel;
    }
    [[nodiscard]] double percent() const { return 100.0 * won / rounds; }
};

WeakersShare overDuels(int series, bool automatic) {
    constexpr int roundsInASeries = 10;
    const Content& content = test::standard();
    WeakersShare share;
    while (share.rounds < series * roundsInASeries) {
        BySeat<int> handicaps{};
        for (int round = 0; round < roundsInASeries; ++round) {
            DuelSetup setup = defaultDuel(content, firstUntunedSeed + share.rounds);
            for (Entrant& entrant : setup.entrants)
                entrant.handicap = handicaps[entrant.number];
            const Duel duel = share.play(setup);
            if (automatic) evenUp(handicaps, reportOf(duel), content.party.handicap);
        }
    }
    return share;
}

WeakersShare overCups(int cups, bool automatic) {
    const Content& content = test::standard();
    WeakersShare share;
    for (int number = 0; number < cups; ++number) {
        Cup cup = startCup({firstUntunedSeed + number, defaultDuel(content, 0).entrants,
                            content.party.cup.rounds, automatic},
                           content);
        while (!cup.isOver()) {
            if (!cup.next) obey(cup, computersChoice(cup, content), content);
            obey(cup, ScoreRound{reportOf(share.play(roundFor(cup, *cup.next, content)))}, content);
        }
    }
    return share;
}

void checkWeakersShare(WeakersShare (*over)(int, bool), int quick, int proof) {
    // NOLINTNEXTLINE(concurrency-mt-unsafe): one thread.
    const bool inFull = std::getenv("TWINWAKE_PROOF") != nullptr;
    const WeakersShare share = over(inFull ? proof : quick, true);
    CHECK(share.percent() >= 30);
    CHECK(share.percent() <= 65);
    if (!inFull) return;
    const WeakersShare unaided = over(proof / 2, false);
    MESSAGE("level 3 takes " << share.won << " of " << share.rounds << " rounds, and unaided "
                             << unaided.won << " of " << unaided.rounds);
}

} // namespace

TEST_CASE("with the automatic handicap, level 3 takes 30% of a duel's rounds from level 7") {
    checkWeakersShare(overDuels, 4, 40);
}

TEST_CASE("with the automatic handicap, level 3 takes 30% of a cup's rounds from level 7") {
    checkWeakersShare(overCups, 6, 80);
}

} // namespace twinwake::game
