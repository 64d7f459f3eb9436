#pragma once

#include "twinwake/ui/app.hpp"
#include "widgets/menu.hpp"

namespace twinwake::ui {

// The two ways into every part of the game. A new mode adds a row to this and to `quickStarts`.

[[nodiscard]] Rows titleRows(Context& context);

/// Opens whatever the command line asked to go straight into.
void openLaunch(Context& context, const Launch& launch);

} // namespace twinwake::ui
