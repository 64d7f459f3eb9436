#pragma once

#include "common/toolkit.hpp"
#include "twinwake/model/library.hpp"
#include "twinwake/storage/rules_file.hpp"

namespace twinwake::ui {

/// The player's files, and what games are played and drawn with. Faults become notices.
class Resources {
public:
    Resources(Notices& notices, storage::DataFolder folder, bool withImports);

    /// With the player's overrides. If those are faulty, says so and gives the built-in rules.
    [[nodiscard]] game::Rules rules(storage::RuleSet set);
    /// Reads `ships` afresh: ours, and perhaps the imported ones over them.
    void reloadShips(bool withImports);

    const storage::DataFolder data;
    model::Library ships;

private:
    Borrowed<Notices> notices_;
};

} // namespace twinwake::ui
