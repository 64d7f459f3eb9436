#pragma once

#include "common/services.hpp"

namespace twinwake::ui {

void openSettings(Frame& frame, Services& services);

} // namespace twinwake::ui
