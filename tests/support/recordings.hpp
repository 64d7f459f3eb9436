#pragma once

#include "twinwake/game/recording.hpp"

namespace twinwake::test {

// An empty `arena` is the default one.

/// A whole round between two veterans under the standard rules.
[[nodiscard]] game::Recording recordedDuel(std::uint64_t seed = 1, std::string_view arena = {});

/// Two seats' sticks and triggers at random in every tick, under rules by which nobody is hurt.
[[nodiscard]] game::Recording recordedNoise(Ticks length, std::string_view arena = {});

/// The same, but that the first seat's pitch in tick `tick`, from 1, is a step away from it.
[[nodiscard]] game::Recording nudged(game::Recording recording, Ticks tick);

/// A bot's first run: trading, a launch, a jump and a docking.
[[nodiscard]] const game::Recording& recordedCareer();

/// A game of each mode, in the order of game::modeNames, some way into its play.
[[nodiscard]] const std::vector<game::Game>& gamesInPlay();

/// A career whose skipper has just begun a descent.
[[nodiscard]] game::Career descendedCareer();

} // namespace twinwake::test
