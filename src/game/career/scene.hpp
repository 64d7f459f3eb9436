#pragma once

#include "twinwake/game/career.hpp"

namespace twinwake::game {

inline constexpr std::size_t roomInBubble = 18; ///< Besides the crew and the station.

/// Empties space, restarts its clocks and sets the crew at the origin, facing forward.
void beginScene(Career& career, const std::optional<Bodies>& bodies, flight::Speed speed,
                const Rules& rules);

/// Where the planet and sun lie for a ship that arrives by hyperspace with this record.
[[nodiscard]] Bodies bodiesOnArrival(const galaxy::System& system, int offences);

/// `slot` points the way that ships come out.
void placeStation(Career& career, const Vector& position, const Direction& slot,
                  const Rules& rules);

/// Forgets what every seat has left behind, brings on the station, and holds back its traffic.
void tendBubble(Career& career, const Rules& rules, CareerEvents& events);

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
