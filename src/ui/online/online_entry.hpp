#pragma once

#include "common/services.hpp"

namespace twinwake::ui {

void openOnline(Frame& frame, Services& services);

} // namespace twinwake::ui
