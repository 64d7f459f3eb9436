#pragma once

#include "session.hpp"

namespace twinwake::cli {

/// `ships import`, `list`, `on`, `off` and `remove`.
void addShipsCommand(const shell::Command& root, const Session& session);

} // namespace twinwake::cli
