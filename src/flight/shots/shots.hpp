#pragma once

#include "tick.hpp"

namespace twinwake::flight {

/// Shots, mines and fire look for what they hit this often, over all the way that they have come.
inline constexpr Ticks sweepInterval{4};

/// How far a shot that never fades flies, or is shown to go if it strikes at once.
inline constexpr Length longShot = Length::of(16'384);

[[nodiscard]] Energy damageTo(const Ship& victim, const Weapon& weapon);

void letFly(Tick& tick, SeatIndex index, Ref<Weapon> fired, const Pose& muzzle, Ratio strength);
void layMine(Tick& tick, SeatIndex index, Ref<Weapon> fired);

void moveShots(World& world);
/// Once in each `sweepInterval`: finds hits, steers seekers and clears away what is spent.
void sweepShots(Tick& tick);

/// Ends a shot in plain view. Its `until` is now, and the caller clears it away.
void burstShot(Tick& tick, Shot& shot, const Ship* struck = nullptr);

} // namespace twinwake::flight
