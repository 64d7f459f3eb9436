#include "seats/seats.hpp"

namespace twinwake::flight {
namespace {

constexpr Energy mendsShieldsFrom = Energy::of(128);
constexpr Ticks warningInterval = beats(32);

void recharge(Seat& seat, Ship& ship, const Rules& rules) {
    if (ship.energy >= mendsShieldsFrom) {
        for (Energy& shield : seat.shields) {
            const Energy mended =
                std::clamp(fullShield(seat.loadout, rules) - shield, {}, Energy::of(1));
            shield += mended;
            ship.energy -= mended;
        }
    }
    ship.energy = std::min(ship.energy + seat.loadout.recharge, fullEnergy);
}

Heat coolingOf(const Seat& seat, const Ship& ship, const Rules& rules) {
    const int points = rules.hulls[ship.hull].seat.weaponPoints;
    return rules.common.cooling * (points + 2) / 4 + seat.loadout.extraCooling +
           (ship.does(Move::Ride) ? rules.wake.ridingCooling : Heat{});
}

void runJammer(Seat& seat, Ship& ship, const Rules& rules) {
    countDown(seat.jammerLeft);
    spend(ship, rules.missile.jammerCost / ticksPerBeat);
    if (ship.energy <= Energy::of(1)) seat.jammerLeft = {};
}

} // namespace

void maintain(Tick& tick, Seat& seat) {
    Ship& ship = tick.world.shipOf(seat);
    const Heat cooled =
        coolingOf(seat, ship, tick.rules) * tick.world.conditions.cooling / ticksPerBeat;
    seat.heat = std::max(seat.heat - cooled, Heat{});
    countDown(seat.weaponWait);
    countDown(seat.mineWait);
    if (seat.jammerLeft > Ticks{}) runJammer(seat, ship, tick.rules);

    const Ticks now = tick.world.tick;
    if (now % tick.rules.common.rechargeInterval == Ticks{}) recharge(seat, ship, tick.rules);
    if (now % warningInterval == Ticks{} && ship.energy <= lowEnergy)
        tick.report(EventKind::EnergyLow, ship);
}

} // namespace twinwake::flight
