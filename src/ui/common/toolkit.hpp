#pragma once

#include "twinwake/toolkit/frame.hpp"

namespace twinwake::ui {

// Every screen is built from the toolkit, so its names need no prefix here.
using namespace toolkit;

} // namespace twinwake::ui
