#pragma once

#include "common/services.hpp"

#include <memory>

namespace twinwake::ui {

/// Short lessons in a borrowed ship. It closes itself when they are done or skipped.
[[nodiscard]] std::unique_ptr<Screen> makeFlightSchool(Frame& frame, Services& services);

} // namespace twinwake::ui
