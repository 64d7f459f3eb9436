#pragma once

#include "career/orders.hpp"

namespace twinwake::game {

inline constexpr std::size_t roomInBubble = 18; ///< Besides the crew and the tower.

/// Takes away all but the crew, and every wake and shot.
void clearSpace(flight::World& world);

/// Empties space, restarts its clocks and sets the crew at the origin, facing forward.
void beginScene(Play play, const std::optional<Bodies>& bodies, flight::Speed speed);

/// Where the planet and sun lie for a ship that comes off a lane.
[[nodiscard]] Bodies bodiesOnArrival(const galaxy::System& system);

/// Its mouth faces `outwards`.
void placeTower(Play play, const Vector& position, const Direction& outwards);

/// Brings the tower on, if it has come into sight.
void lookForTower(Play play);

/// Forgets what every seat has left behind, brings on the tower, and holds back its traffic.
void tendBubble(Play play);

[[nodiscard]] inline const flight::Ship& commandersShip(const Career& career) {
    return career.world.shipOf(commandersSeat);
}

/// Whether `test` holds for the ship of any seat that is flying.
template <class Test>
[[nodiscard]] bool anyOfCrew(const flight::World& world, Test test) {
    return std::ranges::any_of(world.seats, [&](const flight::Seat& seat) {
        const flight::Ship& ship = world.shipOf(seat);
        return ship.flying() && test(ship);
    });
}

} // namespace twinwake::game
