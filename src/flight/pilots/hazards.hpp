#pragma once

#include "pilots/cockpit.hpp"

namespace twinwake::flight {

/// The way to turn, if holding this course would soon hit something or cross the boundary.
[[nodiscard]] std::optional<Direction> wayOutOfDanger(const Cockpit& cockpit, Handle ignored = {});

/// Whether a shot along `line` would strike a bystander.
[[nodiscard]] bool bystanderInLine(const Cockpit& cockpit, const Direction& line, Length reach);

} // namespace twinwake::flight
