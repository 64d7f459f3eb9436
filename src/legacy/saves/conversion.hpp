#pragma once

#include "saves/old_commander.hpp"
#include "twinwake/game/commander.hpp"

// Between release 0.1's commanders and today's. `content` is on the old chart.

namespace twinwake::legacy {

/// Today's career, on release 0.1's chart and with its goods and equipment.
[[nodiscard]] game::Recipe oldCareerRecipe();
[[nodiscard]] bool onOldChart(const game::Content& content);

/// A mission under way becomes a job.
[[nodiscard]] game::Commander commanderFrom(const OldCommander& old, const game::Content& content);

/// Adds a sentence for each thing that release 0.1 had no place for.
[[nodiscard]] OldCommander oldCommanderFrom(const game::Commander& commander,
                                            const game::Content& content,
                                            std::vector<std::string>& losses);

/// The stage at which the commander was converted, or the later one that their jobs have reached.
[[nodiscard]] Stage stageReached(const game::Commander& commander, const game::Content& content);

} // namespace twinwake::legacy
