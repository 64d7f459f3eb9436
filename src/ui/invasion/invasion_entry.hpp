#pragma once

#include "common/services.hpp"

namespace twinwake::ui {

/// A lamp defence, unless the packs in use have no raiders for one.
[[nodiscard]] std::string invasionTitle(Services& services);
[[nodiscard]] MenuRow weatherRow(game::Weather& weather);

void openInvasion(Frame& frame, Services& services);
/// These two are for one person, in the usual ship.
void startDefenceAtOnce(Frame& frame, Services& services);
void startInvasionAtOnce(Frame& frame, Services& services);

} // namespace twinwake::ui
