#pragma once

#include "common/services.hpp"

namespace twinwake::ui {

void openCup(Frame& frame, Services& services);

} // namespace twinwake::ui
