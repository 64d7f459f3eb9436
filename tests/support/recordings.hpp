#pragma once

#include "twinwake/game/recording.hpp"

namespace twinwake::test {

/// A whole round between two veterans under the modern rules.
[[nodiscard]] game::Recording recordedDuel(std::uint64_t seed = 1,
                                           game::Arena arena = game::Arena::OpenSpace);

/// Two seats' sticks and triggers at random in every tick, under rules by which nobody is hurt.
[[nodiscard]] game::Recording recordedNoise(Ticks length,
                                            game::Arena arena = game::Arena::OpenSpace);

} // namespace twinwake::test
