#pragma once

#include "session.hpp"

namespace elite::cli {

void addCareerCommand(const shell::Command& root, const Session& session);

} // namespace elite::cli
