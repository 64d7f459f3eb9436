#pragma once

#include "elite/game/modes.hpp"
#include "replay/coder.hpp"

namespace elite::storage {

// What a replay file holds of each mode and each kind of world. These lists are the file format:
// changing one needs a new replayFormat, and a way to read the old one. A new mode does not.

// For each mode, in modes.cpp: its set-up, exactly, and whatever its screen shows beyond its world.

void codeSetup(Coder& file, game::DuelSetup& setup);
void codeShown(Coder& file, game::Duel& duel);

void codeSetup(Coder& file, game::SurfaceSetup& setup);
void codeShown(Coder& file, game::SurfaceGame& game);

void codeSetup(Coder& file, game::InvasionSetup& setup);
void codeShown(Coder& file, game::Invasion& invasion);

// For each kind of world: what can be seen of it, its events, and how it looks between two frames
// of the track. `blend` gives `shown`, a copy of the earlier frame, as it is at tick `now`.

void codeShown(Coder& file, flight::World& world);
void codeEvents(Coder& file, flight::Events& events, const flight::World& world);
void blend(flight::World& shown, const flight::World& later, Ticks now, Ratio progress);

void codeShown(Coder& file, surface::World& world);
void codeEvents(Coder& file, surface::Events& events, const surface::World& world);
void blend(surface::World& shown, const surface::World& later, Ticks now, Ratio progress);

void codeLoadout(Coder& file, flight::Loadout& loadout);

[[nodiscard]] Pose blended(const Pose& from, const Pose& to, Ratio progress);

} // namespace elite::storage
