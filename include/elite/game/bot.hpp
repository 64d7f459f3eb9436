#pragma once

#include "elite/game/career.hpp"

// A career played by the computer, through the commands and controls that a person has.

namespace elite::game {

/// Launches, jumps to a system in range, fights whatever attacks and docks there. Gives the reason
/// if it did not get there: a refusal leaves the career as it was, and a disaster leaves it in
/// space. Throws std::logic_error if the game stalls or breaks an invariant.
[[nodiscard]] std::optional<std::string> travel(Career& career, galaxy::SystemId to,
                                                const Rules& rules);

/// As travel, by the galactic hyperdrive.
[[nodiscard]] std::optional<std::string> changeGalaxy(Career& career, const Rules& rules);

void sellEverything(Commander& commander);

/// Buys fuel, equipment and a cargo, and says where to take them. Nowhere if no jump is affordable.
[[nodiscard]] std::optional<galaxy::SystemId> prepareRun(Commander& commander, Random& random);

/// What no career should ever come to, in words; nothing if all is well.
[[nodiscard]] std::optional<std::string_view> brokenInvariant(const Career& career);

} // namespace elite::game
