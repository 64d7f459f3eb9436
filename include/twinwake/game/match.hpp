#pragma once

#include "twinwake/game/round_report.hpp"

namespace twinwake::game {

inline constexpr std::array matchLengths{1, 3, 5, 7, 9};

/// A best-of-N series of duels.
struct Match {
    int bestOf = 1;
    int roundsPlayed{};
    Ticks length;
    // By seat. Team-mates win rounds together.
    std::array<int, flight::maxSeats> roundsWon{};
    std::array<int, flight::maxSeats> points{}; ///< Its own part of its side's scores.
    std::array<flight::Tally, flight::maxSeats> tallies{};
    std::array<int, flight::maxSeats> teams{};

    [[nodiscard]] constexpr int roundsToWin() const { return bestOf / 2 + 1; }

    static constexpr void fields(auto& field) {
        field("best_of", &Match::bestOf, {1, matchLengths.back()});
        field("rounds_played", &Match::roundsPlayed, {0, matchLengths.back()});
        field("length", &Match::length);
        field("rounds_won", &Match::roundsWon, {0, matchLengths.back()});
        field("points", &Match::points, flight::limits::count);
        field("tallies", &Match::tallies);
        field("teams", &Match::teams, flight::teamLimits);
    }
};

/// Adds a round that has its outcome.
void record(Match& match, const Duel& round);
void record(Match& match, const Entrants& entrants, const RoundResult& round);

[[nodiscard]] bool isOver(const Match& match);

/// The team that has won the most rounds, if only one has.
[[nodiscard]] std::optional<int> leadingTeam(const Match& match);

} // namespace twinwake::game
