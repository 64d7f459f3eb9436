#include "twinwake/flight/luring.hpp"

#include "twinwake/flight/wakes.hpp"

namespace twinwake::flight {
namespace {

// In radians a tick.
constexpr Ratio flutter = Ratio::of(1, 32);
constexpr Ratio steadyTurn = Ratio::of(1, 120);

constexpr Ratio brightFrom = Ratio::of(1, 4); ///< Of top speed.
constexpr Ratio circlingPace = Ratio::of(1, 3);
/// In points of the wake: where the string starts, and how many places it has.
constexpr std::size_t headOfString = 3;
constexpr std::size_t placesInString = 6;
constexpr int beatsToCatchUp = 5;

void guide(Ship& ship, const Vector& place, Speed speed, Ratio mostTurn) {
    Orientation& frame = ship.pose.orientation;
    const Direction way = directionOf(place - ship.pose.position);
    const Direction aside = facing(frame.nose, way).roof;
    const bool ahead = dot(way, frame.nose) > Ratio{};
    const Ratio turn = ahead ? std::min(dot(way, aside), mostTurn) : mostTurn;
    frame = facing(normalised(frame.nose + aside * turn), frame.roof);
    ship.speed = speed;
    ship.mind.pitch = ship.mind.roll = {};
}

/// How far a ship is from a seat or its wake, if that is bright and within `reach`.
std::optional<Length> gapToLure(const World& world, const Ship& ship, const Ship& leader,
                                Length reach, const Rules& rules) {
    const Wake* wake = isBright(world, leader, rules) ? wakeOf(world, leader.handle) : nullptr;
    if (wake == nullptr) return std::nullopt;
    if (const auto spot = nearestSpot(world, *wake, ship.pose.position, reach))
        return length(spot->offset);
    const Vector offset = leader.pose.position - ship.pose.position;
    const bool following = ship.riding == leader.handle && within(offset, reach);
    return following ? std::optional{length(offset)} : std::nullopt;
}

} // namespace

bool isBright(const World& world, const Ship& ship, const Rules& rules) {
    return ship.flying() && !world.isPest(ship) &&
           ship.speed >= rules.hulls[ship.hull].seat.topSpeed * brightFrom &&
           (ship.charge >= fullCharge || ship.does(Move::Burn));
}

void seekLure(const World& world, Ship& ship, Length reach, const Rules& rules) {
    const Ship* present = world.find(ship.riding);
    if (present != nullptr && gapToLure(world, ship, *present, reach * 2, rules)) return;
    ship.riding = {};
    std::optional<std::pair<Length, std::uint32_t>> nearest;
    Handle chosen;
    for (const Seat& seat : world.seats) {
        const Ship& leader = world.shipOf(seat);
        const std::optional<Length> gap = gapToLure(world, ship, leader, reach, rules);
        if (!gap || (nearest && *nearest < std::pair{*gap, leader.identity})) continue;
        nearest = {*gap, leader.identity};
        chosen = leader.handle;
    }
    ship.riding = chosen;
}

bool followLure(const World& world, Ship& ship, const Rules& rules) {
    const Wake* wake = wakeOf(world, ship.riding);
    if (wake == nullptr || wake->count == 0) return false;
    const std::size_t index = headOfString + ship.identity % placesInString;
    const Vector place = placeOf(wake->point(std::min<std::size_t>(index, wake->count - 1U)));
    const Speed top = rules.hulls[ship.hull].topSpeed;
    const Length stride =
        std::min(length(place - ship.pose.position) / beatsToCatchUp, Length{top.raw} * 3 / 2);
    guide(ship, place, std::max(Speed::fromRaw(stride.raw), top / 4), flutter);
    return true;
}

void circleOrigin(Ship& ship, Length radius, Ratio pace, const Rules& rules) {
    const Vector& place = ship.pose.position;
    const Orientation rim = facing(directionOf(place), ship.pose.orientation.nose);
    const Vector next = normalised(rim.nose / 2 + rim.roof / 4) * radius;
    const Ratio slowing = share(std::max(length(place) - radius, Length{}), radius);
    guide(ship, next, rules.hulls[ship.hull].topSpeed * mix(circlingPace, pace, slowing),
          ship.family == Family::Swarm ? flutter / 2 : steadyTurn);
}

} // namespace twinwake::flight
