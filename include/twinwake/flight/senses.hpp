#pragma once

#include "twinwake/flight/world.hpp"

namespace twinwake::flight {

// Questions about the world that sights, dials and pilots all ask.

/// The pose of a seat's eye, looking out through its present view.
[[nodiscard]] Pose eyeOf(const World& world, SeatIndex seat);

/// How far along the line of sight the ship is, if that line passes within its target radius or
/// through its body. A `spread` widens the line into a cone.
[[nodiscard]] std::optional<Length> depthInSights(const Pose& eye, const Ship& ship,
                                                  const Rules& rules, Ratio spread = {});

/// Whether it has a body, which seats bounce off.
[[nodiscard]] inline bool isSolid(const Ship& ship, const Rules& rules) {
    return isCover(ship.family) && !rules.hulls[ship.hull].body.empty();
}

struct Sphere {
    Vector centre;
    Length radius;
};

/// The part of a ship whose surface is nearest to a place. With no body, it is all one sphere.
[[nodiscard]] Sphere nearestPart(const Ship& ship, const Vector& place, const Rules& rules);

/// The middle of a station's mouth, facing out along the leading line.
[[nodiscard]] Pose mouthOf(const Ship& station, const Rules& rules);

/// False for the seat itself and, as the rules have it, for its team-mates and its own missiles.
[[nodiscard]] bool canHarm(const World& world, SeatIndex seat, const Ship& ship,
                           const Rules& rules);

/// The nearest object in a seat's sights that it can harm.
[[nodiscard]] const Ship* inSights(const World& world, SeatIndex seat, const Rules& rules);

/// Whether `ship` is a seat on another team, or an ordinary ship that has turned hostile.
[[nodiscard]] bool isEnemy(const World& world, SeatIndex seat, const Ship& ship);
/// Whether `ship` is an ordinary one that is attacking an enemy of the seat's.
[[nodiscard]] bool isHelping(const World& world, SeatIndex seat, const Ship& ship,
                             const Rules& rules);

[[nodiscard]] const Ship* nearestEnemy(const World& world, SeatIndex seat);

/// The nearest missile that is homing on a seat.
[[nodiscard]] const Ship* incomingMissile(const World& world, SeatIndex seat);

[[nodiscard]] const Ship* stationOf(const World& world);

/// Whether a seat's launcher must wait for its last missile.
[[nodiscard]] bool jammed(const World& world, SeatIndex seat);

[[nodiscard]] std::optional<Refusal> whyNotLaunch(const World& world, SeatIndex seat);
[[nodiscard]] std::optional<Refusal> whyNotJammer(const World& world, SeatIndex seat,
                                                  const Rules& rules);

/// What anyone can see of how much a ship has left: its energy and its weaker shield, as a share.
[[nodiscard]] Ratio conditionOf(const World& world, const Ship& ship, const Rules& rules);

/// Distance per beat, with any slide from a drift.
[[nodiscard]] Vector velocityOf(const Ship& ship);

/// The share of a weapon's damage that is left at a distance.
[[nodiscard]] Ratio strengthAt(const Weapon& weapon, Length distance);

/// The share of its best turn rates that a seat's ship has at its present speed.
[[nodiscard]] Ratio agilityOf(const Ship& ship, const Rules& rules);

/// The nearest of the flying ships that pass `test`. Identity settles a tie, not slot order.
template <class Test>
[[nodiscard]] const Ship* nearestTo(const World& world, const Vector& place, Test test) {
    const Ship* best = nullptr;
    Length least;
    for (const Ship& ship : world.ships) {
        if (!ship.flying() || !test(ship)) continue;
        const Length distance = length(ship.pose.position - place);
        if (best == nullptr ||
            std::pair{distance, ship.identity} < std::pair{least, best->identity}) {
            best = &ship;
            least = distance;
        }
    }
    return best;
}

} // namespace twinwake::flight
