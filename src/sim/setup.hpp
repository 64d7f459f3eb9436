#pragma once

#include "twinwake/game/runner.hpp"
#include "twinwake/packs/catalogue.hpp"
#include "twinwake/sim.hpp"

// From the library's set-up to the core's. Each throws std::invalid_argument.

namespace twinwake::sim {

struct Packs {
    std::shared_ptr<const packs::Catalogue> catalogue;
    game::SharedContent content;
};

[[nodiscard]] Packs packsOf(const Setup& setup);
[[nodiscard]] game::Entrants entrantsOf(const Setup& setup, const game::Content& content);
[[nodiscard]] game::Setup setupOf(const Setup& setup, const game::Content& content);
/// With the built-in pilots seated. It takes the entrants' own pilots for people.
[[nodiscard]] game::Runner runnerFor(const Setup& setup, game::SharedContent content,
                                     const game::Setup& chosen);

} // namespace twinwake::sim
