#pragma once

#include "twinwake/game/surface.hpp"

// What is particular to each game over a planet. `seats` is within what that game takes.

namespace twinwake::game {

/// No landscape is symmetrical, so the seed draws lots for the starting places.
[[nodiscard]] std::array<std::uint8_t, surface::maxCraft> drawLots(Random& random,
                                                                   std::size_t seats);

void setOutGunfight(SurfaceGame& game, std::size_t seats, const surface::Rules& rules);

void setOutRace(SurfaceGame& game, std::size_t seats, const surface::Rules& rules);
/// Before each tick. Gives the controls that the craft are to obey.
[[nodiscard]] flight::SeatControls marshalRace(surface::World& world, flight::SeatControls controls,
                                               const surface::Rules& rules);

void setOutRescue(SurfaceGame& game, std::size_t seats, const surface::Rules& rules);
/// Before each tick.
void makeCalls(surface::World& world, const surface::Rules& rules, surface::Events& events);
/// Whether nobody is adrift or aboard, and no more calls will come.
[[nodiscard]] bool nobodyLeft(const surface::World& world, const surface::RescueRules& rescue);

} // namespace twinwake::game
