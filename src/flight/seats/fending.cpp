#include "seats/seats.hpp"
#include "twinwake/flight/senses.hpp"

// Someone who only keeps a target in the sights flies into it. Aim help fends them off.

namespace twinwake::flight {
namespace {

constexpr int beatsToSettle = 4;
/// In stand-offs: how far ahead a ship is noticed.
constexpr int lookAhead = 3;
/// In a beat. More would feel like a wall.
constexpr Length firmestPush = Length::of(16);

bool wantsFending(const Seat& seat, const Ship& ship) {
    // A boost is how to pass, or to ram.
    return seat.controls.aimHelp > 0 && ship.flying() && !ship.does(Move::Boost);
}

bool isFendedOff(const Ship& other) {
    return other.flying() && !isJunk(other.family) && !isCover(other.family) &&
           other.family != Family::Missile;
}

/// Astern of a ship: matches its pace at the stand-off, and leaves the throttle alone.
Vector hangBack(const Ship& ship, const Ship& other, Length standOff) {
    const Vector offset = other.pose.position - ship.pose.position;
    const Direction way = directionOf(offset);
    const Length closing = dot(velocityOf(ship) - velocityOf(other), way);
    const Length tooFast = closing - (length(offset) - standOff) / beatsToSettle;
    const Length approach = dot(velocityOf(ship), way);
    return -way * std::max(std::min({tooFast, approach, firmestPush}), Length{});
}

/// Head on: slips aside by enough to pass.
Vector sidestep(const Ship& ship, const Ship& other, Length clearance) {
    const Vector offset = other.pose.position - ship.pose.position;
    const Vector closing = velocityOf(ship) - velocityOf(other);
    const Direction course = directionOf(closing);
    const Length run = dot(offset, course);
    const Vector miss = offset - course * run;
    if (run <= Length{} || !within(miss, clearance)) return {};
    // Two ships that meet exactly each go to their own right.
    const Direction aside =
        within(miss, Length::of(1)) ? ship.pose.orientation.side : -directionOf(miss);
    const Length wanted = (clearance - length(miss)) * share(length(closing), run);
    return aside * std::min(wanted, firmestPush);
}

Vector pushOn(const Ship& ship, const World& world, const Rules& rules) {
    const Length standOff = rules.steering.standOff;
    Vector push;
    for (const Ship& other : world.ships) {
        const Vector offset = other.pose.position - ship.pose.position;
        if (&other == &ship || !isFendedOff(other) || !within(offset, standOff * lookAhead))
            continue;
        const bool leaving = dot(velocityOf(other), directionOf(offset)) > Length{};
        push += leaving ? hangBack(ship, other, standOff)
                        : sidestep(ship, other, rules.collision.reach * 2);
    }
    return push;
}

} // namespace

void fendOff(Tick& tick) {
    World& world = tick.world;
    // All from one picture, so that the order of the seats is nothing.
    std::array<Vector, maxSeats> pushes{};
    for (SeatIndex index = 0; index < world.seats.size(); ++index)
        if (const Ship& ship = world.shipOf(index); wantsFending(world.seats[index], ship))
            pushes[index] = pushOn(ship, world, tick.rules);
    for (SeatIndex index = 0; index < world.seats.size(); ++index)
        if (const Vector& push = pushes[index]; push != Vector{})
            world.shipOf(index).slide += directionOf(push) * Speed::fromRaw(length(push).raw);
}

} // namespace twinwake::flight
