#pragma once

#include "twinwake/storage/settings.hpp"

namespace twinwake::storage {

inline constexpr int settingsVersion = 2;

/// What the file may say for a setting: "0 to 100", or "\"wire\" or \"solid\"".
[[nodiscard]] std::string rangeOf(const Setting& setting);

} // namespace twinwake::storage
