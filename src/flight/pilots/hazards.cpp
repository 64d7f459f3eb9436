#include "pilots/hazards.hpp"

#include "twinwake/flight/senses.hpp"

namespace twinwake::flight {
namespace {

constexpr Length berth = Length::of(30);

Length turningRadius(const Cockpit& cockpit) {
    const Angle rate = cockpit.handling().pitchRate * agilityOf(cockpit.ship, cockpit.rules);
    return travelPerBeat(cockpit.ship) * (Angle::of(1) / rate);
}

Length clearanceFrom(const Blip& blip, const Rules& rules) {
    return rules.collision.reach + berth + (blip.solid ? blip.radius : Length{});
}

/// How many beats it takes to swing the ship well off its line.
std::int64_t beatsToSwerve(const Cockpit& cockpit) {
    return Angle::of(3, 4) / cockpit.handling().pitchRate;
}

/// Where a blip will be at its nearest, if that is both soon and too near.
std::optional<Vector> nearMiss(const Cockpit& cockpit, const Blip& blip) {
    const Vector closing = velocityOf(cockpit.ship) - blip.velocity;
    const Length clearance = clearanceFrom(blip, cockpit.rules);
    // Going round something tall may need a roll first.
    const Vector sweep = closing * (beatsToSwerve(cockpit) * (blip.upright ? 2 : 1));
    if (blip.distance > abs(sweep.x) + abs(sweep.y) + abs(sweep.z) + clearance) return std::nullopt;

    const Direction way = directionOf(closing);
    const Length along = dot(blip.offset, way);
    if (along <= Length{}) return std::nullopt;
    const Vector miss = blip.offset - way * std::min(along, dot(sweep, way));
    if (!within(miss, clearance)) return std::nullopt;
    return blip.offset - way * along;
}

std::optional<Direction> swerve(const Cockpit& cockpit, Handle ignored) {
    const Blip* nearest = nullptr;
    Vector miss;
    for (const Blip& blip : cockpit.blips) {
        if (blip.standing == Standing::Incoming || blip.handle == ignored) continue;
        if (blip.slight || (blip.seated && cockpit.seat.pest)) continue;
        if (nearest != nullptr && std::pair{nearest->distance, nearest->identity} <
                                      std::pair{blip.distance, blip.identity})
            continue;
        if (const auto found = nearMiss(cockpit, blip)) {
            nearest = &blip;
            miss = *found;
        }
    }
    if (nearest == nullptr) return std::nullopt;

    if (nearest->upright) {
        const Direction aside = normalised(cross(*nearest->upright, cockpit.frame().nose));
        return dot(miss, aside) > Length{} ? -aside : aside;
    }

    // Pitch answers at once and a roll takes time, so it leans towards a plain climb or dive.
    const Vector seen = intoFrame(cockpit.frame(), miss);
    const Length up = seen.y > Length{} ? -seen.y - berth : berth - seen.y;
    return outOfFrame(cockpit.frame(), directionOf({-seen.x, up, {}}));
}

std::optional<Direction> turnInwards(const Cockpit& cockpit) {
    // An edge that turns ships back is no danger, and must be no refuge.
    if (!cockpit.boundary || cockpit.rules.steering.edgeTurn > Angle{}) return std::nullopt;
    const Vector& place = cockpit.ship.pose.position;
    const Length room = std::min(turningRadius(cockpit) * 2 + berth * 4, *cockpit.boundary / 2);
    if (within(place + cockpit.frame().nose * room, *cockpit.boundary - room / 4))
        return std::nullopt;
    return directionOf(-place);
}

} // namespace

std::optional<Direction> wayOutOfDanger(const Cockpit& cockpit, Handle ignored) {
    if (const auto way = swerve(cockpit, ignored)) return way;
    return turnInwards(cockpit);
}

bool bystanderInLine(const Cockpit& cockpit, const Direction& line, Length reach) {
    return std::ranges::any_of(cockpit.blips, [&](const Blip& blip) {
        if (blip.standing != Standing::Bystander) return false;
        const Length along = dot(blip.offset, line);
        const Length radius = blip.radius + blip.distance / 16;
        return along > Length{} && along < reach && within(blip.offset - line * along, radius);
    });
}

} // namespace twinwake::flight
