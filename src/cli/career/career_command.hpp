#pragma once

#include "session.hpp"

namespace twinwake::cli {

void addCareerCommand(const shell::Command& root, const Session& session);

} // namespace twinwake::cli
