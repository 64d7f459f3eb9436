#pragma once

#include "twinwake/input/snapshot.hpp"

namespace twinwake::test {

inline constexpr input::PadModel xboxPad{input::PadMake::Xbox, 1};
inline constexpr input::PadModel playStationPad{input::PadMake::PlayStation, 2};

/// Plugs in a simulated pad with everything at rest.
void plugIn(input::Snapshot& devices, std::size_t number, input::PadModel model = xboxPad);

/// Moves part of a simulated pad. A travel of 0 lets it go.
void push(input::Snapshot& devices, std::size_t number, input::PadControl control,
          float travel = 1);

} // namespace twinwake::test
