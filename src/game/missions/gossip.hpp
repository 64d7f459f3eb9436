#pragma once

#include "twinwake/game/commander.hpp"

namespace twinwake::game {

/// At each docking: remembers news of the Constrictor, unless later news has been heard already.
void followTrail(Commander& commander);

struct Lead {
    galaxy::SystemId heardAt;
    std::string_view words;
    std::optional<galaxy::SystemId> goal;
};

[[nodiscard]] std::optional<Lead> latestLead(const Commander& commander);

} // namespace twinwake::game
