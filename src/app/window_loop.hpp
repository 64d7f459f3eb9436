#pragma once

#include "arguments.hpp"

namespace twinwake::app {

/// Opens the window and runs the game until it is over, or until the screenshot has been taken.
void play(storage::Library& library, const Arguments& arguments);

} // namespace twinwake::app
