#pragma once

#include "common/services.hpp"

namespace twinwake::ui {

void openDuel(Frame& frame, Services& services);

/// Two people at one keyboard, with the usual choices and no set-up.
void startDuelAtOnce(Frame& frame, Services& services);

} // namespace twinwake::ui
