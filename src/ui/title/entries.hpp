#pragma once

#include "common/services.hpp"
#include "twinwake/toolkit/menu.hpp"
#include "twinwake/ui/app.hpp"

namespace twinwake::ui {

// The two ways into every part of the game. A new mode adds a row to this and to `quickStarts`.

[[nodiscard]] MenuRows titleRows(Frame& frame, Services& services);

/// Opens whatever the command line asked to go straight into.
void openLaunch(Frame& frame, Services& services, const Launch& launch);

} // namespace twinwake::ui
