#pragma once

#include "twinwake/flight/ship.hpp"

namespace twinwake::flight {

// Flying a seat's ship by its own controls. Ask afresh at least once a beat.

/// How quickly a small error is taken out. Anything under a beat overshoots unless asked each tick.
inline constexpr Ticks briskly = beats(2);

/// Roll and pitch that bring the nose round to `way`: it rolls that direction into the ship's
/// vertical plane and pitches onto it. Nothing stalls it, not even a direction dead astern.
[[nodiscard]] Controls steerAlong(const Ship& ship, const Direction& way, const Rules& rules,
                                  Ticks settling = briskly);

/// The same by simple steering, where the rules offer it: straight there, without a roll.
[[nodiscard]] Controls pointAlong(const Ship& ship, const Direction& way, const Rules& rules,
                                  Ticks settling = briskly);

/// The throttle that reaches and holds a speed. It never asks for a boost or a drift.
[[nodiscard]] Deflection throttleFor(const Ship& ship, Speed wanted, const Rules& rules);

/// The highest speed at which the ship can turn onto a place rather than circle it.
[[nodiscard]] Speed speedToTurnOnto(const Ship& ship, const Vector& place, const Rules& rules);

} // namespace twinwake::flight
