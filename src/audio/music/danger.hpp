#pragma once

#include "twinwake/flight/world.hpp"
#include "twinwake/surface/world.hpp"

namespace twinwake::audio {

// How hard pressed a seat is in this tick, from 0 to 1.

[[nodiscard]] float dangerTo(flight::SeatIndex seat, const flight::World& world,
                             const flight::Events& events, const flight::Rules& rules);
[[nodiscard]] float dangerTo(flight::SeatIndex seat, const surface::World& world,
                             const surface::Rules& rules);

} // namespace twinwake::audio
