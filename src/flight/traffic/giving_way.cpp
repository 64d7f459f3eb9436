#include "traffic/steering.hpp"
#include "traffic/traffic.hpp"
#include "twinwake/flight/senses.hpp"
#include "twinwake/math/trig.hpp"
#include "world/stances.hpp"

namespace twinwake::flight {
namespace {

/// Further than a seat's own lookout, so that a ship has turned before anyone is warned of it.
constexpr Ticks lookoutHorizon = seconds(8);
constexpr Length courtesyGap = Length::of(300);
constexpr Speed avoidingThrust = Speed::of(6);

bool isAttacking(const Ship& ship, const Ship& other, const Rules& rules) {
    return ship.mind.aggression > 0 && stanceOf(ship, other, rules) == Stance::Hostile;
}

/// How near a ship will come to `other`, if both hold their courses.
Length passingGap(const Vector& place, const Vector& velocity, const Ship& other) {
    const Vector offset = other.pose.position - place;
    const Vector sweep = (velocity - velocityOf(other)) * (lookoutHorizon / beats(1));
    const Direction way = directionOf(sweep);
    const Length along = std::max(std::min(dot(offset, way), dot(sweep, way)), Length{});
    return length(offset - way * along);
}

/// The least room that a velocity leaves to any seat that the ship means no harm.
Length roomLeft(const Tick& tick, const Ship& ship, const Vector& velocity) {
    Length least{INT64_MAX};
    for (const Seat& seat : tick.world.seats) {
        const Ship& other = tick.world.shipOf(seat);
        if (!other.flying() || isAttacking(ship, other, tick.rules)) continue;
        least = std::min(least, passingGap(ship.pose.position, velocity, other));
    }
    return least;
}

} // namespace

bool giveWay(const Tick& tick, Ship& ship) {
    const Hull& hull = tick.rules.hulls[ship.hull];
    if (!isCraft(ship.family)) return false;
    const Length ifItHolds = roomLeft(tick, ship, velocityOf(ship));
    if (ifItHolds >= hull.targetRadius + courtesyGap) return false;

    // Pitch answers at once and a roll takes time, so the choice is to climb or dive, and how fast.
    const Angle swing = trafficTurnRate * (thinkInterval / beats(1));
    const Speed present = ship.speed;
    Length most = ifItHolds;
    ship.mind.pitch = ship.mind.roll = {};
    for (const Speed change : {avoidingThrust, Speed{}, -avoidingThrust}) {
        const Speed speed = std::clamp(present + change, {}, hull.topSpeed);
        for (const int way : {1, -1}) {
            Orientation frame = ship.pose.orientation;
            pitch(frame, turnOf(swing * way));
            const Length room = roomLeft(tick, ship, frame.nose * Length{speed.raw});
            if (room <= most) continue;
            most = room;
            ship.speed = speed;
            ship.mind.pitch = {static_cast<std::int8_t>(way), thinkInterval};
        }
    }
    return true;
}

} // namespace twinwake::flight
