#pragma once

#include "cup/cup_run.hpp"

namespace twinwake::ui {

/// Each seat's points, round by round, from the leader down. As `counted` goes from 0 to 1, the
/// latest round is added to the totals and the rows change places.
void drawCupTable(const Canvas& canvas, const Frame& frame, Rect area, const CupRun& run,
                  float counted);

} // namespace twinwake::ui
