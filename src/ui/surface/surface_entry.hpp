#pragma once

namespace twinwake::ui {

struct Context;

/// The choice of a planet and a game, and then of who flies.
void openSurface(Context& context);

/// The score game, over the planet that the seed picks, with those menus behind it.
void startSurfaceAtOnce(Context& context);

} // namespace twinwake::ui
