#pragma once

#include "twinwake/base/names.hpp"
#include "twinwake/flight/controls.hpp"
#include "twinwake/math/orientation.hpp"
#include "twinwake/surface/units.hpp"

namespace twinwake::surface {

using flight::SeatIndex;

/// The height of a parked craft's centre above the pad.
inline constexpr Length restingHeight = tiles(25, 64);
/// Anything in a cell with less clearance than this meets what stands there.
inline constexpr Length sceneryReach = tiles(3, 2);

/// Clear of that, for a craft that begins in the air.
inline constexpr Length hoveringHeight = tiles(3);

inline constexpr Fuel mostFuel = Fuel::of(30'000);
inline constexpr int mostLives = 9;
inline constexpr int mostHull = 200;
inline constexpr int mostScore = 999'999'999;
inline constexpr int mostPeople = 9; ///< On a raft, or aboard a craft.

enum class Handling : std::uint8_t {
    /// The engines keep it off the ground and let it down on a pad; air brakes stop it drifting.
    Assisted,
    /// Each button is an engine, and nothing else holds it up or slows it down.
    Classic,
};
constexpr auto namesOf(Handling) {
    return names("assisted", "classic");
}

enum class Phase : std::uint8_t { Parked, Flying, Wrecked };
constexpr auto namesOf(Phase) {
    return names("parked", "flying", "wrecked");
}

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

    static constexpr void fields(auto& field) {
        field("heading", &Attitude::heading, between(-fullTurn, fullTurn));
        field("tilt", &Attitude::tilt, between(-fullTurn, fullTurn));
    }
};

/// Along the ground, clockwise from +z.
[[nodiscard]] Direction levelWay(Angle heading);

/// The engines push along its roof, and the gun fires along its nose.
[[nodiscard]] Orientation orientationOf(const Attitude& attitude);

/// Where a craft has lately been.
struct Wake {
    static constexpr Ticks spacing{20};
    static constexpr std::size_t mostPoints = 14;

    FixedList<Vector, mostPoints> points; ///< Oldest first.

    /// Call once a tick.
    constexpr void follow(Ticks now, const Vector& place) {
        if (now % spacing != Ticks{} || points.add(place)) return;
        std::shift_left(points.begin(), points.end(), 1);
        points.back() = place;
    }

    static constexpr void fields(auto& field) { field("points", &Wake::points, anyPlace); }
};

/// What a craft has only in a race.
struct Racer {
    Wake wake;
    Ratio charge;
    bool riding{};
    bool boosting{};

    static constexpr void fields(auto& field) {
        field("wake", &Racer::wake);
        field("charge", &Racer::charge, between(Ratio{}, unity));
        field("riding", &Racer::riding);
        field("boosting", &Racer::boosting);
    }
};

/// One seat's lander.
struct Craft {
    Handling handling{};
    std::uint8_t pad{}; ///< Which of the planet's pads is its home.
    Vector berth;       ///< Where each life begins: on that pad, or in a race over the latest buoy.

    Phase phase{};
    Ticks since; ///< When the phase began.
    Vector position;
    Vector velocity;
    Attitude attitude;
    Length push; ///< What the engines gave in the latest tick.

    Fuel fuel;
    int reload{};    ///< Runs down by the gun's rate each tick.
    Ticks sheltered; ///< No bullet or craft can harm it until this runs out, or it fires.
    int hull{};
    int lives{}; ///< Including the one being flown.
    int score{};
    int landings{};
    Crash crash{}; ///< The latest.

    int tally{};                        ///< Rivals downed, buoys rounded or people brought home.
    std::optional<SeatIndex> lastHitBy; ///< In this life.
    Racer racer;
    int aboard{};
    Ratio winch; ///< How far up the next person is.

    [[nodiscard]] constexpr bool whole() const { return phase != Phase::Wrecked; }
    /// The figure that must be under the landing speed.
    [[nodiscard]] constexpr Length approachSpeed() const {
        return abs(velocity.x) + abs(velocity.y) + abs(velocity.z);
    }

    static constexpr void fields(auto& field) {
        field("handling", &Craft::handling);
        field("pad", &Craft::pad, flight::seatLimits);
        field("berth", &Craft::berth, anyPlace);
        field("phase", &Craft::phase);
        field("since", &Craft::since, {0, INT32_MAX});
        field("position", &Craft::position, anyPlace);
        field("velocity", &Craft::velocity, anyVelocity);
        field("attitude", &Craft::attitude);
        field("push", &Craft::push, between(Length{}, tile));
        field("fuel", &Craft::fuel, between(Fuel{}, mostFuel));
        field("reload", &Craft::reload, {-seconds(60).raw, seconds(60).raw});
        field("sheltered", &Craft::sheltered, between(Ticks{}, seconds(60)));
        field("hull", &Craft::hull, {-mostHull, mostHull});
        field("lives", &Craft::lives, {0, mostLives});
        field("score", &Craft::score, {0, mostScore});
        field("landings", &Craft::landings, {0, INT32_MAX});
        field("crash", &Craft::crash);
        field("tally", &Craft::tally, {0, mostScore});
        field("last_hit_by", &Craft::lastHitBy, flight::seatLimits);
        field("racer", &Craft::racer);
        field("aboard", &Craft::aboard, {0, mostPeople});
        field("winch", &Craft::winch, between(Ratio{}, unity));
    }
};

} // namespace twinwake::surface
