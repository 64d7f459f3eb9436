#pragma once

#include "session.hpp"
#include "twinwake/galaxy/chart.hpp"

namespace twinwake::cli {

/// `--galaxy`, whose limit is not known until there is a chart.
class GalaxyOption {
public:
    void addTo(const shell::Command& command, const std::string& help);
    /// Nothing if it was not given. Refuses by throwing.
    [[nodiscard]] std::optional<int> on(const galaxy::Chart& chart) const;

private:
    std::optional<std::string> given_;
};

/// By name or index. Refuses by throwing, with a hint.
[[nodiscard]] galaxy::SystemId systemCalled(const galaxy::Chart& chart, const std::string& text,
                                            int galaxyNumber, const storage::Edition& edition);

/// galaxy, market, near, route and trade.
void addGalaxyCommands(const shell::Command& root, const Session& session);

} // namespace twinwake::cli
