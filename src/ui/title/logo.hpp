#pragma once

#include "twinwake/render/canvas.hpp"

namespace twinwake::ui {

/// The game's name, over two wakes that weave towards a lantern. `area` should be about 170 tall.
void drawLogo(const render::Canvas& canvas, const render::Rect& area, float seconds);

} // namespace twinwake::ui
