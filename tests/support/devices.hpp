#pragma once

#include "twinwake/input/pad.hpp"

namespace twinwake::test {

inline constexpr input::PadModel xboxPad{input::PadModel::microsoft, 0x028E};
inline constexpr input::PadModel playStationPad{input::PadModel::sony, 0x09CC};

/// Plugs in a simulated pad with everything at rest.
void plugIn(input::Snapshot& devices, std::size_t number, input::PadModel model = xboxPad);

/// Moves part of a simulated pad, as its driver would report it. A travel of 0 lets it go.
void push(input::Snapshot& devices, std::size_t number, input::PadControl control,
          float travel = 1);

} // namespace twinwake::test
