#pragma once

#include "twinwake/flight/pilot.hpp"
#include "twinwake/game/duel.hpp"
#include "twinwake/sim.hpp"

namespace twinwake::sim {

// Between the library's plain types and the core's. Those that take a set-up throw
// std::invalid_argument.

[[nodiscard]] game::SharedContent contentOf(const Setup& setup);
[[nodiscard]] game::DuelSetup duelOf(const Setup& setup, const game::Content& content);
[[nodiscard]] flight::PilotKind computerOf(const Entrant& entrant);

[[nodiscard]] flight::Controls quantised(const Controls& controls);

[[nodiscard]] Ship described(const flight::World& world, const flight::Ship& ship,
                             const flight::Rules& rules);
[[nodiscard]] Seat described(const flight::World& world, const flight::Seat& seat,
                             const flight::Rules& rules);

} // namespace twinwake::sim
