#pragma once

namespace twinwake::shell {

/// From now on Ctrl+C, a logout or a closed terminal only asks the program to stop, so that it can
/// keep what would be lost.
void stopOnSignals();
[[nodiscard]] bool askedToStop();

} // namespace twinwake::shell
