#pragma once

#include "twinwake/game/career.hpp"

// What the instruments of a career in flight read, and how its harbour pilot flies.

namespace twinwake::game {

inline constexpr int fullGauge = 255;
inline constexpr int skimmingTemperature = 224;

/// From 0 to fullGauge. A ship is lost a little above 0.
[[nodiscard]] int altitudeOf(const Career& career, flight::SeatIndex seat);
/// From 30. A ship is lost above fullGauge.
[[nodiscard]] int cabinTemperatureOf(const Career& career, flight::SeatIndex seat);
/// Whether it is close enough to a sun to take fuel from it, and able to.
[[nodiscard]] bool isSkimming(const Career& career, flight::SeatIndex seat, const Content& content);

[[nodiscard]] Waters watersOf(const Career& career);

/// The lamp tower, or failing that the planet.
[[nodiscard]] std::optional<Vector> goalOf(const Career& career);

enum class Attitude : std::uint8_t { Inert, Peaceful, Patrol, Fleeing, Hostile, Crewmate };
constexpr auto namesOf(Attitude) {
    return names("drifting", "peaceful", "patrol", "fleeing", "hostile", "friend");
}

[[nodiscard]] Attitude attitudeOf(const flight::World& world, const flight::Ship& ship);

/// The nearest ship that means harm and is near enough to matter.
[[nodiscard]] const flight::Ship* nearestThreat(const flight::World& world, flight::SeatIndex seat);

/// A peaceful ship or a patrol that a seat will hit in the next few seconds, unless it turns.
[[nodiscard]] std::optional<OnCollisionCourse>
trafficInTheWay(const flight::World& world, flight::SeatIndex seat, const Content& content);

/// Low on energy with an enemy near: no time to be asked twice about the lifeboat.
[[nodiscard]] bool inExtremity(const Career& career);

/// Why time may not be accelerated just now.
[[nodiscard]] WhyNot whyNotHurry(const Career& career, const Content& content);

/// A good approach makes for the point this far out from the mouth, along the leading line.
inline constexpr Length approachGate = Length::of(1'400);
/// How far from the line a ship may be when it reaches the mouth.
inline constexpr Length channelRadius = Length::of(110);

/// How a ship lies to a lamp tower's leading line. The limits of heading and speed are in
/// HarbourRules.
struct Approach {
    Pose mouth;      ///< Facing out along the line.
    Length distance; ///< To the mouth.
    Length along;    ///< Out from the mouth. Below zero beside or behind the tower.
    Vector toLine;   ///< The shortest way on to the line, as (right, up, ahead) of the ship.
    Length offLine;  ///< Its length.
    Length channel;  ///< The most that `offLine` should be here. It narrows to channelRadius.
    Angle heading;   ///< Of its nose from the way in.
    std::optional<DockingFault> fault; ///< What it must put right before it reaches the mouth.

    [[nodiscard]] constexpr bool inChannel() const {
        return along > Length{} && offLine <= channel;
    }
};

[[nodiscard]] Approach approachOf(const flight::Ship& ship, const flight::Ship& tower,
                                  const Content& content);

/// Stick and throttle that take a seat towards a distant place at full speed, round anything in the
/// way.
[[nodiscard]] flight::Controls flyTowards(const Career& career, flight::SeatIndex seat,
                                          const Vector& place, const Content& content);

/// Stick and throttle that take a seat to the planet and into its harbour, round anything in the
/// way. It keeps no memory, so it can take over at any moment.
[[nodiscard]] flight::Controls flyToDock(const Career& career, flight::SeatIndex seat,
                                         const Content& content);

/// No faster, to pick up wreckage.
inline constexpr flight::Speed grapplingSpeed = flight::Speed::of(20);

/// Stick and throttle that take a seat through the next mark of a job's course. There must be one.
[[nodiscard]] flight::Controls flyCourse(const Career& career, flight::SeatIndex seat,
                                         const Content& content);

/// A hired partner keeps in the skipper's wake, goes through a lamp after them, and shoots at
/// whatever attacks. It keeps no memory.
[[nodiscard]] flight::Controls flyAsPartner(const Career& career, flight::SeatIndex seat,
                                            const Content& content);

/// Whether the marks are a job's course.
[[nodiscard]] inline bool onACourse(const Career& career) {
    return career.encounters.affair.job && !career.marks.empty();
}
/// The nearest ship that a job or a call for help wants destroyed.
[[nodiscard]] const flight::Ship* nearestQuarry(const Career& career, flight::SeatIndex seat);

} // namespace twinwake::game
