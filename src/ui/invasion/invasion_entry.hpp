#pragma once

#include "common/services.hpp"

namespace twinwake::ui {

void openInvasion(Frame& frame, Services& services);
/// For one person, in the usual ship.
void startInvasionAtOnce(Frame& frame, Services& services);

} // namespace twinwake::ui
