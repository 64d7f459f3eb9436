#pragma once

#include "common/toolkit.hpp"
#include "twinwake/game/entrant.hpp"
#include "twinwake/packs/catalogue.hpp"
#include "twinwake/toolkit/menu.hpp"

// The rows that set a match up. Whatever they are given must outlive them.

namespace twinwake::ui {

inline constexpr const char* modeLabel = "Mode";

/// `duel` is of the rule set that is chosen.
[[nodiscard]] MenuRow rulesRow(Frame& frame, const std::vector<packs::RuleSetName>& ruleSets,
                               std::string& chosen, const game::DuelRules& duel);
[[nodiscard]] MenuRow bestOfRow(int& bestOf);
[[nodiscard]] MenuRow modeRow(Frame& frame, const game::ArenaRules& rules,
                              Ref<game::PlayMode>& mode);
[[nodiscard]] MenuRow arenaRow(Frame& frame, const game::ArenaRules& rules,
                               Ref<game::Arena>& arena);
[[nodiscard]] MenuRow teamsRow(game::Teams& teams, std::size_t seats);

} // namespace twinwake::ui
