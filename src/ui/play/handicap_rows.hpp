#pragma once

#include "common/players.hpp"
#include "twinwake/toolkit/menu.hpp"

namespace twinwake::ui {

/// "Wind +2", "Ballast -3" or "None".
[[nodiscard]] std::string handicapTitle(int handicap);
/// " +2", to go after a name. Empty for none.
[[nodiscard]] std::string handicapTag(int handicap);

[[nodiscard]] MenuRow handicapRow(int& handicap, const game::HandicapRules& rules);
[[nodiscard]] MenuRow autoHandicapRow(Players& players);

} // namespace twinwake::ui
