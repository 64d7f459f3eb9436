#include "twinwake/game/scenario.hpp"

#include "twinwake/flight/arrivals.hpp"

namespace twinwake::game {
namespace {

flight::Arrival placedArrival(const ScenarioShip& ship, const flight::Rules& rules) {
    flight::Arrival arrival{.hull = ship.loadout.hull,
                            .pose = ship.pose,
                            .speed = ship.speed,
                            .thinking =
                                ship.hostile || isCraft(rules.hulls[ship.loadout.hull].family),
                            .jammer = ship.loadout.jammer,
                            .faction = ship.faction};
    if (arrival.thinking) arrival.aggression = ship.aggression;
    arrival.extraRoles.set(flight::Role::Hostile, ship.hostile);
    return arrival;
}

void gatherHeld(Scenario& scenario) {
    const Ticks now = scenario.world.tick;
    scenario.held = {};
    scenario.nextChange = {INT32_MAX};
    for (const HeldInput& input : scenario.setup.inputs) {
        if (now >= input.to) continue;
        scenario.nextChange =
            std::min(scenario.nextChange, now < input.from ? input.from : input.to);
        if (now < input.from) continue;
        HeldInput& held = scenario.held[input.seat];
        for (const auto axis :
             {&HeldInput::roll, &HeldInput::pitch, &HeldInput::yaw, &HeldInput::throttle})
            if (input.*axis) held.*axis = input.*axis;
        if (input.simpleSteering) held.simpleSteering = input.simpleSteering;
        held.buttons = held.buttons | input.buttons;
    }
}

std::size_t seatsIn(const ScenarioSetup& setup) {
    return static_cast<std::size_t>(std::ranges::count_if(
        setup.ships, [](const ScenarioShip& ship) { return ship.seat.has_value(); }));
}

} // namespace

std::optional<std::string> faultIn(const ScenarioSetup& setup, const Content& /*content*/) {
    if (setup.ships.size() > flight::maxShips)
        return "it has more than " + std::to_string(flight::maxShips) + " ships";
    for (std::size_t seat = 0; seat < seatsIn(setup); ++seat)
        if (std::ranges::none_of(setup.ships,
                                 [seat](const ScenarioShip& ship) { return ship.seat == seat; }))
            return "no ship has seat " + std::to_string(seat + 1);
    return std::nullopt;
}

Crew crewOf(const ScenarioSetup& setup) {
    Crew crew;
    for (std::size_t seat = 0; seat < seatsIn(setup); ++seat)
        crew.add(std::nullopt);
    for (const ScenarioShip& ship : setup.ships)
        if (ship.seat && ship.pilot != flight::PilotKind::Idle) crew[*ship.seat] = ship.pilot;
    return crew;
}

Scenario start(const ScenarioSetup& setup, const Content& content) {
    Scenario scenario{
        .setup = setup,
        .world = {.random = Random::stream(setup.seed), .conditions = {.cover = true}}};
    flight::World& world = scenario.world;
    for (const ScenarioShip& ship : setup.ships) {
        if (ship.seat)
            addSeat(world, content.flight,
                    {ship.loadout, ship.pose, ship.speed, ship.team, *ship.seat});
        else
            addShip(world, content.flight, placedArrival(ship, content.flight));
    }

    // Seats were handed out in slot order, which need not be the order asked for.
    const auto handedOut = world.seats;
    for (const flight::Seat& seat : handedOut) {
        const flight::SeatIndex wanted = *setup.ships[seat.ship.slot].seat;
        world.seats[wanted] = seat;
        world.shipOf(seat).seat = wanted;
    }
    return scenario;
}

void step(Scenario& scenario, const flight::SeatControls& controls, const Content& content,
          flight::Events& events) {
    if (scenario.world.tick >= scenario.nextChange) gatherHeld(scenario);
    flight::SeatControls all;
    for (flight::SeatIndex seat = 0; seat < scenario.world.seats.size(); ++seat) {
        const flight::Controls& flown = controls[seat];
        const HeldInput& held = scenario.held[seat];
        all[seat] = {.roll = held.roll.value_or(flown.roll),
                     .pitch = held.pitch.value_or(flown.pitch),
                     .throttle = held.throttle.value_or(flown.throttle),
                     .buttons = flown.buttons | held.buttons,
                     .yaw = held.yaw.value_or(flown.yaw),
                     // A roll that is written down is a roll, whoever else is steering.
                     .simpleSteering = held.simpleSteering.value_or(flown.simpleSteering &&
                                                                    !held.roll && !held.yaw),
                     .aimHelp = flown.aimHelp};
    }
    step(scenario.world, all, content.flight, events);
}

} // namespace twinwake::game
