#pragma once

#include "twinwake/game/party_rules.hpp"
#include "twinwake/game/round_report.hpp"

namespace twinwake::game {

/// A seat's `strength` with so many steps: a fair wind above zero, and ballast below.
[[nodiscard]] int strengthFor(int handicap, const HandicapRules& rules);
/// The share of its top speed left to a seat that is so many steps below the most favoured.
/// Nobody is made faster, which would only make a beginner's ship harder to fly.
[[nodiscard]] Ratio paceFor(int stepsBelow, const HandicapRules& rules);

/// Moves a handicap, as far as there is room.
constexpr void shift(int& handicap, int steps) {
    handicap = std::clamp(handicap + steps, -mostHandicap, mostHandicap);
}

/// The automatic handicap: steps pass from a round's winners to whoever came last, and the wider
/// the margin, the more of them.
void evenUp(BySeat<int>& handicaps, const RoundReport& round, const HandicapRules& rules);

} // namespace twinwake::game
