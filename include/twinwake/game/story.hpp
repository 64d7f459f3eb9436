#pragma once

#include "twinwake/game/missions.hpp"

// The story: those missions that are marked as such, in the order that their conditions give.

namespace twinwake::game {

struct StoryProgress {
    int done{};
    int total{}; ///< Along the branch that has been taken, or else the first.
};
[[nodiscard]] StoryProgress storyOf(const Commander& commander, const Content& content);

/// What the journal says to do next. There is always something.
[[nodiscard]] std::string nextInStory(const Commander& commander, const Content& content);

} // namespace twinwake::game
