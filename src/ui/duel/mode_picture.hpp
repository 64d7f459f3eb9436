#pragma once

#include "common/toolkit.hpp"
#include "twinwake/game/arena_rules.hpp"

namespace twinwake::ui {

/// The picture that explains a mode, as large as fits in `area`. Its wakes stream as `seconds`
/// pass.
void drawModePicture(const Canvas& canvas, const Rect& area, const game::PlayMode& mode,
                     float seconds);

/// A panel with a mode's picture, its sentence, and how it is won.
void drawModeCard(const Canvas& canvas, const Rect& area, const game::PlayMode& mode,
                  float seconds);

} // namespace twinwake::ui
