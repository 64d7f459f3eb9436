#pragma once

#include "session.hpp"

namespace twinwake::cli {

void addDuelCommand(const shell::Command& root, const Session& session);
void addCupCommand(const shell::Command& root, const Session& session);
void addInvasionCommand(const shell::Command& root, const Session& session);
void addTournamentCommand(const shell::Command& root, const Session& session);

} // namespace twinwake::cli
