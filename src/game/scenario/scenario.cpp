#include "twinwake/game/scenario.hpp"

#include "twinwake/flight/arrivals.hpp"
#include "twinwake/game/duel.hpp"

namespace twinwake::game {
namespace {

bool hasPilot(Ref<flight::Hull> type) {
    using enum flight::Family;
    const flight::Family family = familyOf(type);
    return family == Shuttle || family == Freighter || family == Fighter || family == Alien;
}

flight::Arrival arrivalOf(const ScenarioShip& ship) {
    flight::Arrival arrival{.hull = ship.loadout.hull,
                            .pose = ship.pose,
                            .speed = ship.speed,
                            .thinking = ship.hostile || hasPilot(ship.loadout.hull),
                            .jammer = ship.loadout.jammer};
    if (arrival.thinking) arrival.aggression = ship.aggression;
    arrival.extraRoles.set(flight::Role::Hostile, ship.hostile);
    return arrival;
}

} // namespace

flight::World startingWorld(const Scenario& scenario) {
    flight::World world{.random = Random::stream(scenario.seed), .conditions = {.cover = true}};
    for (const ScenarioShip& ship : scenario.ships) {
        if (ship.seat)
            addSeat(world, scenario.rules.flight,
                    {ship.loadout, ship.pose, ship.speed, ship.team, *ship.seat});
        else
            addShip(world, scenario.rules.flight, arrivalOf(ship));
    }

    // Seats were handed out in slot order, which need not be the order asked for.
    const auto handedOut = world.seats;
    for (const flight::Seat& seat : handedOut) {
        const flight::SeatIndex wanted = *scenario.ships[seat.ship.slot].seat;
        world.seats[wanted] = seat;
        world.shipOf(seat).seat = wanted;
    }
    return world;
}

ScenarioScript::ScenarioScript(const Scenario& scenario) : inputs_{scenario.inputs} {
    for (const ScenarioShip& ship : scenario.ships)
        if (ship.seat && ship.pilot != flight::PilotKind::Idle)
            pilots_[*ship.seat] = makePilot(ship.pilot, pilotStream(scenario.seed, {*ship.seat}));
}

void ScenarioScript::gatherHeld(Ticks now) {
    held_ = {};
    nextChange_ = {INT32_MAX};
    for (const HeldInput& input : inputs_) {
        if (now >= input.to) continue;
        nextChange_ = std::min(nextChange_, now < input.from ? input.from : input.to);
        if (now < input.from) continue;
        HeldInput& held = held_[input.seat];
        for (const auto axis : {&HeldInput::roll, &HeldInput::pitch, &HeldInput::throttle})
            if (input.*axis) held.*axis = input.*axis;
        held.buttons = held.buttons | input.buttons;
    }
}

flight::SeatControls ScenarioScript::controls(const flight::World& world, const Rules& rules,
                                              const flight::SeatControls& people) {
    if (world.tick >= nextChange_) gatherHeld(world.tick);
    flight::SeatControls all;
    for (flight::SeatIndex seat = 0; seat < world.seats.size(); ++seat) {
        const flight::Controls flown =
            pilots_[seat] ? pilots_[seat]->fly(world, seat, rules.flight) : people[seat];
        const HeldInput& held = held_[seat];
        all[seat] = {.roll = held.roll.value_or(flown.roll),
                     .pitch = held.pitch.value_or(flown.pitch),
                     .throttle = held.throttle.value_or(flown.throttle),
                     .buttons = flown.buttons | held.buttons};
    }
    return all;
}

} // namespace twinwake::game
