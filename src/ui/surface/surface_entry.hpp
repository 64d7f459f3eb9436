#pragma once

#include "common/services.hpp"

namespace twinwake::ui {

/// The choice of a planet and a game, and then of who flies.
void openSurface(Frame& frame, Services& services);

/// The score game, over the planet that the seed picks, with those menus behind it.
void startSurfaceAtOnce(Frame& frame, Services& services);

} // namespace twinwake::ui
