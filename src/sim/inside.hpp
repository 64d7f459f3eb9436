#pragma once

#include "setup.hpp"

namespace twinwake::sim {

struct Game::Inside {
    game::Runner runner;
    std::vector<Entrant> entrants;

    /// Throws std::logic_error over a planet.
    [[nodiscard]] const flight::World& space() const;
    /// Throws std::logic_error unless it is one.
    [[nodiscard]] const game::Career& career() const;
    [[nodiscard]] const flight::Rules& rules() const { return runner.content().flight; }
};

} // namespace twinwake::sim
