#pragma once

#include "twinwake/game/recording.hpp"
#include "twinwake/storage/coder.hpp"

namespace twinwake::storage {

// What a track holds of each kind of world: only what can be seen, and that roughly. These lists
// are the file format: changing one needs a new replayFormat, and a way to read the old one.
//
// `blend` gives `shown`, a copy of one frame, as it is `elapsed` on the way to the next.

inline constexpr Ticks latestTick = game::longestRecording * 2;

void codeShown(Coder& file, flight::World& world);
void codeEvents(Coder& file, flight::Events& events);
void blend(flight::World& shown, const flight::World& later, Ticks elapsed, Ratio progress);

/// For a surface that is visited, and so does not follow from the set-up.
void codePlanet(Coder& file, surface::World& world);
void codeShown(Coder& file, surface::World& world);
void codeEvents(Coder& file, surface::Events& events);
void blend(surface::World& shown, const surface::World& later, Ticks elapsed, Ratio progress);

[[nodiscard]] inline std::size_t seatsIn(const flight::World& world) {
    return world.seats.size();
}
[[nodiscard]] inline std::size_t seatsIn(const surface::World& world) {
    return world.craft.size();
}

[[nodiscard]] Pose blended(const Pose& from, const Pose& to, Ratio progress);

} // namespace twinwake::storage
