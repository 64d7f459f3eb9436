#pragma once

#include "twinwake/game/career.hpp"

// What the instruments of a career in flight read, and how its docking computer flies.

namespace twinwake::game {

inline constexpr int fullGauge = 255;
inline constexpr int scoopingTemperature = 224;

/// From 0 to fullGauge. A ship is lost a little above 0.
[[nodiscard]] int altitudeOf(const Career& career, flight::SeatIndex seat);
/// From 30. A ship is lost above fullGauge.
[[nodiscard]] int cabinTemperatureOf(const Career& career, flight::SeatIndex seat);

[[nodiscard]] bool inSafeZone(const Career& career);

/// The station, or failing that the planet.
[[nodiscard]] std::optional<Vector> compassTarget(const Career& career);

enum class Attitude : std::uint8_t { Inert, Peaceful, Police, Fleeing, Hostile, Crewmate };
constexpr auto namesOf(Attitude) {
    return names("drifting", "peaceful", "police", "fleeing", "hostile", "friend");
}

[[nodiscard]] Attitude attitudeOf(const flight::World& world, const flight::Ship& ship);

/// The nearest ship that means harm and is near enough to matter.
[[nodiscard]] const flight::Ship* nearestThreat(const flight::World& world, flight::SeatIndex seat);

/// A peaceful or police ship that a seat will hit in the next few seconds, unless it turns.
[[nodiscard]] std::optional<OnCollisionCourse> trafficInTheWay(const flight::World& world,
                                                               flight::SeatIndex seat);

/// Why time may not be accelerated just now.
[[nodiscard]] WhyNotFly whyNotHurry(const Career& career);

inline constexpr Angle headingLimit = degrees(264) / 10;
inline constexpr Angle rollLimit = degrees(336) / 10;
/// A failed docking at this speed or more is fatal.
inline constexpr flight::Speed fatalDockingSpeed = flight::Speed::of(5);

/// A good approach makes for the point this far out along the slot's axis, and is then within this
/// angle of that axis all the way in.
inline constexpr Length approachGate = Length::of(1'400);
inline constexpr Angle approachCone = degrees(14);

/// How a ship lies to a station's slot.
struct Approach {
    Length distance;
    Angle offAxis;   ///< Of its position from the slot's axis, as the station sees it.
    Angle heading;   ///< Of its nose from the way in.
    Angle roll;      ///< Of its wings from the slot's long side. Positive: roll right to match.
    bool finalRun{}; ///< Inside the gate and bound for the slot, so that `offAxis` no longer
                     ///< matters.
    std::optional<DockingFault> fault; ///< What would go wrong if it arrived like this.
};

[[nodiscard]] Approach approachOf(const flight::Ship& ship, const flight::Ship& station);

/// Stick and throttle that take a seat towards a distant place at full speed, round anything in the
/// way.
[[nodiscard]] flight::Controls flyTowards(const Career& career, flight::SeatIndex seat,
                                          const Vector& place, const Rules& rules);

/// Stick and throttle that take a seat to the planet and into its station, round anything in the
/// way. It keeps no memory, so it can take over at any moment.
[[nodiscard]] flight::Controls flyToDock(const Career& career, flight::SeatIndex seat,
                                         const Rules& rules);

} // namespace twinwake::game
