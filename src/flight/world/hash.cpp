#include "twinwake/flight/world.hpp"

namespace twinwake::flight {
namespace {

void addHandle(Hasher& hasher, Handle handle) {
    hasher.add(handle.slot, handle.generation);
}

void addShipState(Hasher& hasher, const Ship& ship) {
    const Mind& mind = ship.mind;
    hasher.add(ship.pose, ship.speed, ship.energy, ship.hull, ship.seat, ship.identity, ship.random,
               ship.since, ship.fate, ship.killer);
    hasher.add(mind.thinking, mind.jammer, mind.aggression, mind.missiles, mind.roles,
               mind.pitch.way, mind.pitch.left, mind.roll.way, mind.roll.left);
    for (const Handle handle : {ship.handle, ship.target, ship.parent})
        addHandle(hasher, handle);
}

void addSeatState(Hasher& hasher, const Seat& seat) {
    const Loadout& kit = seat.loadout;
    const Tally& tally = seat.tally;
    hasher.add(kit.hull, kit.weapons, kit.energyUnit, kit.missiles, kit.jammer, kit.scoops,
               kit.flare);
    hasher.add(seat.team, seat.controls, seat.view, seat.shields, seat.heat, seat.weaponWait,
               seat.launcher, seat.jammerLeft, seat.recoil);
    hasher.add(tally.shots, tally.shotsOnTarget, tally.hits, tally.missilesFired, tally.missileHits,
               tally.kills, tally.damageDealt, tally.damageTaken);
    for (const Handle handle : {seat.ship, seat.lock, seat.missile})
        addHandle(hasher, handle);
    for (const Handle handle : seat.touching)
        addHandle(hasher, handle);
}

} // namespace

void hashInto(Hasher& hasher, const World& world) {
    hasher.add(world.tick, world.random, world.jammerLeft, world.conditions.boundary);
    for (const Ship& ship : world.ships) {
        hasher.add(ship.life);
        if (ship.life != Life::Vacant) addShipState(hasher, ship);
    }
    for (const Seat& seat : world.seats)
        addSeatState(hasher, seat);
}

} // namespace twinwake::flight
