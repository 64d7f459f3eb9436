#pragma once

#include "twinwake/flight/controls.hpp"
#include "twinwake/flight/rules.hpp"

namespace twinwake::flight {

inline constexpr std::size_t maxShips = 64;

/// Names one ship for good: when its slot passes to a newcomer, the handle finds nothing.
struct Handle {
    std::uint8_t slot{};
    std::uint16_t generation{}; ///< Zero names no ship.

    constexpr explicit operator bool() const { return generation != 0; }
    constexpr bool operator==(const Handle&) const = default;
};

enum class Life : std::uint8_t {
    Vacant,
    Flying,
    Exploding,
    Gone, ///< A seat keeps its slot, unseen, after its ship is lost.
};

inline constexpr Ticks explosionLength = beats(60);

/// What did the damage.
enum class Cause : std::uint8_t {
    Laser,
    Missile,
    Collision,
    Boundary,
    EnergyBomb,
    Ecm,
    Burnout,
    Crash,
    Sun
};
constexpr auto namesOf(Cause) {
    return names("laser", "missile", "collision", "boundary", "energy_bomb", "ecm", "burnout",
                 "crash", "sun");
}

/// A turn that an ordinary ship has decided on. They all turn at one fixed rate.
struct Spin {
    static constexpr Ticks forEver{-1};

    std::int8_t way{}; ///< 1 to climb or roll right, -1 for the reverse, 0 when not turning.
    Ticks left;
};

inline constexpr int fullAggression = 63;

/// What a ship that is not in a seat knows and wants.
struct Mind {
    bool thinking{};
    bool ecm{};
    int aggression{};
    int missiles{};
    Roles roles;
    Spin pitch;
    Spin roll;
    std::optional<ShipType> launching; ///< Decided in this tick, and done at its end.
};

struct Ship {
    Pose pose;
    Speed speed;
    Energy energy;
    ShipType type{};
    Life life = Life::Vacant;
    std::optional<SeatIndex> seat;
    Handle handle;

    /// Breaks ties and staggers work, so that slot order decides nothing.
    std::uint32_t identity{};
    Random random;

    Mind mind;
    Handle target;
    Handle parent; ///< Whoever launched it.

    Ticks since; ///< The tick on which it appeared, or began to explode.
    Cause fate{};
    std::optional<SeatIndex> killer;

    [[nodiscard]] constexpr bool flying() const { return life == Life::Flying; }
    [[nodiscard]] constexpr bool is(Role role) const { return mind.roles.has(role); }
    [[nodiscard]] constexpr Family family() const { return familyOf(type); }
};

[[nodiscard]] constexpr Length travelPerBeat(const Ship& ship) {
    const Length figure{ship.speed.raw};
    return ship.seat ? figure : figure * 3 / 2;
}

/// The original tests against cubes, whose corners favour whoever is looking. This is the radius
/// of a sphere with the same volume.
[[nodiscard]] constexpr Length sphereLike(int cubeHalfSide) {
    return Length::of(cubeHalfSide) * Ratio::of(1241, 1000);
}

} // namespace twinwake::flight
