#pragma once

#include "twinwake/game/tournament.hpp"

namespace twinwake::cli {

/// On the Elo scale: whoever is 400 ahead wins ten rounds to one. The field's average is 1,500.
struct Rating {
    double value{};
    double plusOrMinus{}; ///< The true rating is within this, 19 times in 20.
};

/// The Bradley–Terry fit, with a draw as half a win. Each pairing is given one more drawn game, so
/// that a contender who wins everything has a rating too.
[[nodiscard]] std::vector<Rating> ratingsOf(const game::Standings& standings);

} // namespace twinwake::cli
