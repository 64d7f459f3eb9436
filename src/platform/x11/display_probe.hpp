#pragma once

namespace twinwake::platform {

/// Throws std::runtime_error if no window can be opened. SFML itself would abort.
void requireDisplay();

} // namespace twinwake::platform
