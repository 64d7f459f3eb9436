#pragma once

#include "session.hpp"
#include "twinwake/galaxy/chart.hpp"

namespace twinwake::cli {

/// By name or index. Refuses by throwing, with a hint.
[[nodiscard]] galaxy::SystemId systemCalled(const galaxy::Chart& chart, const std::string& text,
                                            int galaxyNumber);

/// galaxy, market, near, route and trade.
void addGalaxyCommands(const shell::Command& root, const Session& session);

} // namespace twinwake::cli
