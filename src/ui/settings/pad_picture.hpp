#pragma once

#include "common/toolkit.hpp"
#include "twinwake/input/pad.hpp"

namespace twinwake::ui {

/// A pad, as large as fits in `area`, with each control lit and moved as far as `travel` says.
void drawPadPicture(const Canvas& canvas, const Rect& area,
                    const Table<input::PadControl, float>& travel);

} // namespace twinwake::ui
