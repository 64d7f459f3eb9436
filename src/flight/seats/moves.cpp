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
    const int sideways = controls.simpleSteering ? controls.roll : controls.yaw;
    return sideways * sideways + controls.pitch * controls.pitch >= hardTurn * hardTurn &&
           ship.speed >= handling.topSpeed * driftsFrom;
}

bool asksToBoost(const Controls& controls, const Ship& ship, const Handling& handling) {
    return controls.buttons.has(Button::Boost) ||
           (controls.throttle >= hardOver && ship.speed >= handling.topSpeed);
}

/// Keeps a move up for one more tick, if it is asked for and can be paid for.
void sustain(Tick& tick, Ship& ship, Move move, bool asked, Charge costPerBeat) {
    const Charge cost = costPerBeat / ticksPerBeat;
    const bool on =
        asked && !tick.world.seats[*ship.seat].loadout.barred.has(move) &&
        ship.charge >= (ship.does(move) ? cost : std::max(cost, tick.rules.wake.toBegin));
    if (on) ship.charge -= cost;
    tick.setMove(ship, move, on);
}

} // namespace

void makeMoves(Tick& tick, SeatIndex index) {
    const Seat& seat = tick.world.seats[index];
    const Controls& controls = seat.controls;
    Ship& ship = tick.world.shipOf(seat);
    const Hull& hull = tick.rules.hulls[ship.hull];
    if (controls.buttons.has(Button::Burn) && canBurn(tick.world, index, tick.rules))
        beginBurn(tick, ship);
    sustain(tick, ship, Move::Drift, !seat.turnedBack && asksToDrift(controls, ship, hull.seat),
            hull.wake.driftCost);
    sustain(tick, ship, Move::Boost,
            !ship.does(Move::Drift) && asksToBoost(controls, ship, hull.seat), hull.wake.boostCost);
}

} // namespace twinwake::flight
