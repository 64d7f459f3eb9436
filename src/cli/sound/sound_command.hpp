#pragma once

#include "session.hpp"

namespace twinwake::cli {

void addSoundCommand(const shell::Command& root, const Session& session);

} // namespace twinwake::cli
