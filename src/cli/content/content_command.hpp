#pragma once

#include "session.hpp"

namespace twinwake::cli {

void addContentCommand(const shell::Command& root, const Session& session);

} // namespace twinwake::cli
