#pragma once

#include "twinwake/game/invasion_rules.hpp"

namespace twinwake::game {

struct Content;

/// The rows and figures of duels and invasions.
struct ArenaRules {
    Rows<Arena> arenas;
    Rows<PlayMode> modes;
    Rows<Raider> raiders;
    Rows<Upgrade> upgrades;
    DuelRules duel;
    InvasionRules invasion;
    DefenceRules defence;

    static constexpr void fields(auto& field) {
        field("arenas", &ArenaRules::arenas);
        field("modes", &ArenaRules::modes);
        field("raiders", &ArenaRules::raiders);
        field("upgrades", &ArenaRules::upgrades);
        field("duel", &ArenaRules::duel);
        field("invasion", &ArenaRules::invasion);
        field("defence", &ArenaRules::defence);
    }
};

void findFaults(const ArenaRules& rules, const Content& content, RowFaults& faults);

} // namespace twinwake::game
