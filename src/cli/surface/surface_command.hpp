#pragma once

#include "session.hpp"

namespace elite::cli {

void addSurfaceCommand(const shell::Command& root, const Session& session);

} // namespace elite::cli
