#pragma once

#include "twinwake/surface/world.hpp"

// How to get somewhere with nothing but a lean and two engines.

namespace twinwake::surface {

/// The velocity that covers `way`, at no more than `topSpeed` and with room to stop at its end.
[[nodiscard]] Vector approach(const Vector& way, Length topSpeed);

/// The vertical velocity that makes for `height`, or for a safe height if that is more.
[[nodiscard]] Length climbTo(const World& world, const Craft& craft, Length height = {});

/// Leans and works the engines to bring the craft's velocity to `wanted`.
[[nodiscard]] flight::Controls matchVelocity(const World& world, const Craft& craft,
                                             const Vector& wanted, const Rules& rules);

/// Points the nose along `way` with as little lean as will do it.
void pointAlong(flight::Controls& controls, const Vector& way);

/// Flies to the craft's berth and lets down on it.
[[nodiscard]] flight::Controls comeHome(const World& world, const Craft& craft, const Rules& rules);

} // namespace twinwake::surface
