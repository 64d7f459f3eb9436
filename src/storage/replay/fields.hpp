#pragma once

#include "replay/coder.hpp"
#include "twinwake/game/modes.hpp"

namespace twinwake::storage {

// What a replay file holds of each kind of world; each mode lists its own fields. These lists are
// the file format: changing one needs a new replayFormat, and a way to read the old one.

// For each kind of world: what can be seen of it, its events, and how it looks between two frames
// of the track. `blend` gives `shown`, a copy of the earlier frame, as it is at tick `now`.

void codeShown(Coder& file, flight::World& world);
void codeEvents(Coder& file, flight::Events& events, const flight::World& world);
void blend(flight::World& shown, const flight::World& later, Ticks now, Ratio progress);

void codeShown(Coder& file, surface::World& world);
void codeEvents(Coder& file, surface::Events& events, const surface::World& world);
void blend(surface::World& shown, const surface::World& later, Ticks now, Ratio progress);

[[nodiscard]] Pose blended(const Pose& from, const Pose& to, Ratio progress);

} // namespace twinwake::storage
