#pragma once

#include "twinwake/game/invasion.hpp"

#include <span>

namespace twinwake::game {

// The lamp stands at the origin.

/// The row that says what ships of this hull do at a lamp. With none, they only hunt.
[[nodiscard]] const Raider* lampRowOf(Ref<flight::Hull> hull, const Content& content);

/// What a raider is doing for now, which is not always its habit.
[[nodiscard]] Habit presentHabit(const Invasion& invasion, const flight::Ship& ship,
                                 const Raider& row, const Content& content);

/// Whether it has left the lamp for a seat's wake.
[[nodiscard]] inline bool isLured(const flight::Ship& ship, Habit habit) {
    return habit == Habit::Swarm && ship.riding;
}

void brighten(Invasion& invasion, int light);
/// The weather and the size of the crew scale `light`.
void dim(Invasion& invasion, int light, const DefenceRules& rules);

/// Leaves the lamp as the only mark.
void markLamp(Invasion& invasion, const DefenceRules& rules);

/// After a tick of the fight: steers the raiders, lets them drain the lamp, and marks those that
/// do.
void besiege(Invasion& invasion, const Content& content, flight::Events& events);

/// Makes a hit count as it should at a lamp: for less on a tough raider, and by the mode's
/// `harmPercent` on a seat.
void reweigh(Invasion& invasion, const flight::Event& hit, const Content& content,
             flight::Events& events);

} // namespace twinwake::game
