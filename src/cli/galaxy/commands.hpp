#pragma once

#include "session.hpp"

namespace elite::cli {

/// galaxy, market, near, route and trade.
void addGalaxyCommands(const shell::Command& root, const Session& session);

/// commander show, list, import, export and restore.
void addCommanderCommands(const shell::Command& root, const Session& session);

} // namespace elite::cli
