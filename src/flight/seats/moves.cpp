#include "seats/seats.hpp"
#include "twinwake/flight/wakes.hpp"
#include "wakes/trails.hpp"

namespace twinwake::flight {
namespace {

constexpr int hardTurn = 90;
/// Any slower, and holding the throttle back in a turn is only someone trying to stop.
constexpr Ratio driftsFrom = Ratio::of(2, 5);

bool asksToDrift(const Controls& controls, const Ship& ship, const Handling& handling) {
    if (controls.buttons.has(Button::Drift)) return true;
    if (controls.throttle > -hardOver) return false;
    // Once begun, it lasts while the throttle is held back, so that the stick is free to aim.
    if (ship.does(Move::Drift)) return true;
    const Deflection sideways = controls.simpleSteering ? controls.roll : controls.yaw;
    return sideways * sideways + controls.pitch * controls.pitch >= hardTurn * hardTurn &&
           ship.speed >= handling.topSpeed * driftsFrom;
}

bool asksToBoost(const Controls& controls, const Ship& ship, Speed topSpeed) {
    return controls.buttons.has(Button::Boost) ||
           (controls.throttle >= hardOver && ship.speed >= topSpeed);
}

/// False in most ticks, which can then skip the rest.
bool hasBusiness(const Controls& controls, const Ship& ship) {
    constexpr Buttons asking{Button::Boost, Button::Drift, Button::Burn};
    return controls.buttons.without(asking) != controls.buttons || ship.moves.any() ||
           controls.throttle >= hardOver || controls.throttle <= -hardOver;
}

/// Keeps a move up for one more tick, if it is asked for and can be paid for.
void sustain(Tick& tick, Ship& ship, Move move, bool asked, Charge toBegin, Charge costPerBeat) {
    const Charge cost = costPerBeat / ticksPerBeat;
    const bool on = asked && !tick.world.seats[*ship.seat].loadout.barred.has(move) &&
                    ship.charge >= (ship.does(move) ? cost : std::max(cost, toBegin));
    if (on) ship.charge -= cost;
    tick.setMove(ship, move, on);
}

} // namespace

void makeMoves(Tick& tick, SeatIndex index, const Controls& before) {
    const Seat& seat = tick.world.seats[index];
    const Controls& controls = seat.controls;
    Ship& ship = tick.world.shipOf(seat);
    if (!hasBusiness(controls, ship)) return;
    const Hull& hull = tick.rules.hulls[ship.hull];
    if (controls.buttons.has(Button::Burn) && canBurn(tick.world, index, tick.rules))
        beginBurn(tick, ship);
    const Charge toBegin = tick.rules.wake.toBegin;
    sustain(tick, ship, Move::Drift, !seat.turnedBack && asksToDrift(controls, ship, hull.seat),
            toBegin, hull.wake.driftCost);
    // A key that is simply left down waits for more, so that the ship does not stutter along.
    const Speed topSpeed = hull.seat.topSpeed * seat.pace;
    const bool leftDown = asksToBoost(before, ship, topSpeed);
    sustain(tick, ship, Move::Boost,
            !ship.does(Move::Drift) && asksToBoost(controls, ship, topSpeed),
            leftDown ? std::max(toBegin, fullCharge * 3 / 5) : toBegin, hull.wake.boostCost);
}

} // namespace twinwake::flight
