#pragma once

#include "session.hpp"

namespace twinwake::cli {

/// `host` and `join`.
void addOnlineCommands(const shell::Command& root, const Session& session);

} // namespace twinwake::cli
