#pragma once

#include "twinwake/game/arena_rules.hpp"
#include "twinwake/math/orientation.hpp"

#include <vector>

namespace twinwake::game {

/// How many things these make of one.
[[nodiscard]] std::int64_t copiesMadeBy(const Repeats& repeats);

/// Where each copy of a landmark stands, in an arena that is turned to `bearing`.
[[nodiscard]] std::vector<Pose> posesOf(const Landmark& landmark, const Orientation& bearing);

/// The places that a lane runs through, in an arena whose centre is at `centre`.
[[nodiscard]] std::vector<Vector> courseOf(const ArenaLane& lane, const Pose& centre);

} // namespace twinwake::game
