#pragma once

#include "twinwake/game/duel.hpp"

namespace twinwake::game {

template <class Value>
using BySeat = std::array<Value, flight::maxSeats>;

/// How one seat did in a round of any versus mode.
struct Showing {
    int place{}; ///< How many sides finished ahead of it.
    int merit{}; ///< Says how close it was: the mode's score, or else the harm that it did.
    flight::Tally tally;
    Feats feats;

    static constexpr void fields(auto& field) {
        field("place", &Showing::place, flight::seatLimits);
        field("merit", &Showing::merit, flight::limits::count);
        field("tally", &Showing::tally);
        field("feats", &Showing::feats);
    }
};

using RoundReport = FixedList<Showing, flight::maxSeats>; ///< In seat order.

/// All that a match or a cup keeps of a round.
struct RoundResult {
    RoundReport seats;
    std::optional<int> winningTeam;
    Ticks length;

    static constexpr void fields(auto& field) {
        field("seats", &RoundResult::seats);
        field("winning_team", &RoundResult::winningTeam, flight::teamLimits);
        field("length", &RoundResult::length, between(Ticks{}, longestRound));
    }
};

// Of a round that has its outcome.
[[nodiscard]] RoundReport reportOf(const Duel& round);
[[nodiscard]] RoundResult roundResultOf(const Duel& round);

// These add a round's counts to a running total.
void addCounts(flight::Tally& total, const flight::Tally& round);
void addCounts(Feats& total, const Feats& round);

} // namespace twinwake::game
