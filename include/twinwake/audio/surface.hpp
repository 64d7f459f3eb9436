#pragma once

#include "twinwake/audio/sound_queue.hpp"
#include "twinwake/surface/world.hpp"

namespace twinwake::audio {

/// One tick over a planet, as heard from the seats that have a view on screen.
void hear(SoundQueue& sounds, std::span<const surface::Event> events, const surface::World& world,
          const surface::Rules& rules, std::span<const flight::SeatIndex> listeners);

} // namespace twinwake::audio
