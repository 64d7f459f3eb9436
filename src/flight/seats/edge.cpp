#include "seats/seats.hpp"

namespace twinwake::flight {
namespace {

/// The edge lets go of a ship once it is heading this nearly for the middle.
constexpr Ratio headingIn = Ratio::of(3, 5);
/// Room to be turned back in, unhurt. It shrinks with an arena that is closing.
constexpr Length edgeMargin = Length::of(1'200);

} // namespace

bool turnBack(Tick& tick, Seat& seat, Ship& ship) {
    const std::optional<Length>& radius = tick.world.conditions.boundary;
    const Angle rate = tick.rules.steering.edgeTurn;
    if (!radius || rate == Angle{} || within(ship.pose.position, *radius))
        return seat.turnedBack = false;

    Orientation& frame = ship.pose.orientation;
    const auto [right, up, ahead] = intoFrame(frame, directionOf(-ship.pose.position));
    if (ahead >= headingIn) return seat.turnedBack = false;
    if (!seat.turnedBack) {
        // A little slack, so that a ship is not taken and let go on every other tick.
        if (ahead >= headingIn / 2) return false;
        tick.report(EventKind::TurnedBack, ship);
    }
    const bool squarelyOut = abs(right) + abs(up) < Ratio::of(1, 64);
    const Direction way = squarelyOut ? upward : normalised({right, up, {}});
    yaw(frame, smallTurn(rate * way.x / ticksPerBeat));
    pitch(frame, smallTurn(rate * way.y / ticksPerBeat));
    return seat.turnedBack = true;
}

void checkBoundary(Tick& tick, const Ship& ship) {
    const std::optional<Length>& radius = tick.world.conditions.boundary;
    if (!radius || !tick.onceIn(beats(1))) return;
    const bool turns = tick.rules.steering.edgeTurn > Angle{};
    if (within(ship.pose.position, *radius + (turns ? std::min(edgeMargin, *radius) : Length{})))
        return;
    tick.strike({.victim = ship.handle,
                 .from = ship.pose.position * 2,
                 .amount = tick.rules.common.boundaryDrain,
                 .cause = Cause::Boundary});
}

} // namespace twinwake::flight
