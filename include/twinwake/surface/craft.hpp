#pragma once

#include "twinwake/base/names.hpp"
#include "twinwake/flight/controls.hpp"
#include "twinwake/surface/units.hpp"

namespace twinwake::surface {

using flight::SeatIndex;

inline constexpr Length fullThrust = perFrameSquared(tiles(1, 16));
inline constexpr Length hoverThrust = perFrameSquared(tiles(1, 64));
/// The engines do not work above it.
inline constexpr Length ceiling = tiles(917, 16);
/// The height of a parked craft's centre above the pad.
inline constexpr Length restingHeight = tiles(25, 64);
/// A touchdown needs the three components of the velocity to add up to less.
inline constexpr Length landingSpeed = perFrame(tiles(1, 8));
/// Anything in a cell with less clearance than this meets what stands there.
inline constexpr Length sceneryReach = tiles(3, 2);

inline constexpr Fuel startingFuel = Fuel::of(3413);
inline constexpr Fuel fullFuel = Fuel::of(5120);
inline constexpr Fuel lowFuel = Fuel::of(800);
inline constexpr int startingScore = 500;
inline constexpr int startingLives = 3;
/// The hits that it takes to shoot a craft down.
inline constexpr int fullHull = 20;

enum class Handling : std::uint8_t {
    /// The engines keep it off the ground and let it down on a pad; air brakes stop it drifting.
    Assisted,
    /// Lander's: each button is an engine, and nothing else holds it up or slows it down.
    Classic,
};
constexpr auto namesOf(Handling) {
    return names("assisted", "classic");
}

enum class Phase : std::uint8_t { Parked, Flying, Wrecked };

enum class Crash : std::uint8_t {
    Ground,
    Sea,
    Scenery,
    TooFast,
    Tilted,
    NoFuel,
    Rock,
    Shot,
    Collision
};
constexpr auto namesOf(Crash) {
    return names("ground", "sea", "scenery", "too_fast", "tilted", "no_fuel", "rock", "shot",
                 "collision");
}

/// A craft travels by leaning, like a helicopter. It never rolls.
struct Attitude {
    Angle heading; ///< Clockwise from +z, seen from above.
    Angle tilt;    ///< From 0, level, through nose down to a half turn, upside down.
};

/// The engines push along its roof, and the gun fires along its nose.
[[nodiscard]] Orientation orientationOf(const Attitude& attitude);

/// One seat's lander.
struct Craft {
    Handling handling{};
    std::uint8_t pad{}; ///< Which of the planet's pads is its home.
    Vector berth;       ///< Where on that pad each life begins.

    Phase phase{};
    Ticks since; ///< When the phase began.
    Vector position;
    Vector velocity;
    Attitude attitude;
    Length push; ///< What the engines gave in the latest tick.

    Fuel fuel = startingFuel;
    int reload{};    ///< In the parts that frames and ticks are measured in.
    Ticks sheltered; ///< No bullet or craft can harm it until this runs out, or it fires.
    int hull = fullHull;
    int lives = startingLives; ///< Including the one being flown.
    int score = startingScore;
    int landings{};
    Crash crash{}; ///< The latest.

    [[nodiscard]] constexpr bool whole() const { return phase != Phase::Wrecked; }
    /// The figure that must be under landingSpeed.
    [[nodiscard]] constexpr Length approachSpeed() const {
        return abs(velocity.x) + abs(velocity.y) + abs(velocity.z);
    }
};

} // namespace twinwake::surface
