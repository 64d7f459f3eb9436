#include "navigation/obstacles.hpp"

#include "twinwake/flight/senses.hpp"
#include "twinwake/math/trig.hpp"

namespace twinwake::game {

std::optional<NearMiss> nextNearMiss(const flight::World& world, const flight::Ship& ship,
                                     Ticks horizon, const flight::Rules& rules) {
    constexpr Length elbowRoom = Length::of(120);
    std::optional<NearMiss> first;
    Length soonest{INT64_MAX};
    for (const flight::Ship& other : world.ships) {
        if (!other.flying() || &other == &ship || other.family == flight::Family::Station ||
            other.family == flight::Family::Missile)
            continue;
        if (other.seat && !world.conditions.friendlyFire) continue;
        const Length berth = rules.hulls[other.hull].targetRadius + elbowRoom;
        const Vector offset = other.pose.position - ship.pose.position;
        const Vector sweep = (velocityOf(ship) - velocityOf(other)) * (horizon / beats(1));
        if (!within(offset, abs(sweep.x) + abs(sweep.y) + abs(sweep.z) + berth)) continue;
        const Direction way = directionOf(sweep);
        const Length along = dot(offset, way);
        if (along <= Length{} || along >= soonest ||
            !within(offset - way * std::min(along, dot(sweep, way)), berth))
            continue;
        soonest = along;
        first = {&other, offset - way * along};
    }
    return first;
}

Direction skirting(const Direction& way, Length reach, const Vector& centreOffset, Length radius) {
    const Length along = dot(centreOffset, way);
    if (along <= Length{} || !within(centreOffset - way * std::min(along, reach), radius))
        return way;
    // Along the tangent, on the side that `way` already leans to.
    const Orientation frame = facing(directionOf(centreOffset), way);
    const Ratio subtended = share(radius, length(centreOffset));
    return frame.nose * sine(arcCosine(subtended)) + frame.roof * subtended;
}

} // namespace twinwake::game
