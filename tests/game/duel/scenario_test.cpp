#include "support/content.hpp"
#include "twinwake/game/scenario.hpp"

#include <doctest/doctest.h>

namespace twinwake::game {
namespace {

ScenarioShip seated(flight::SeatIndex seat, flight::PilotKind pilot = flight::PilotKind::Idle) {
    return {.loadout = test::classic().flight.loadout,
            .pose = {vectorOf(std::int64_t{1000} * seat, 0, 0)},
            .speed = flight::Speed::of(10),
            .seat = seat,
            .pilot = pilot};
}

} // namespace

TEST_CASE("a scenario's seats may be listed in any order, but not with a gap") {
    const ScenarioSetup setup{.ships = {seated(1, flight::PilotKind::Ace), seated(0)}};
    CHECK_FALSE(faultIn(setup, test::classic()));
    CHECK(start(setup, test::classic()).world.shipOf(1).pose.position.x == Length::of(1000));
    CHECK(crewOf(setup) == Crew{std::nullopt, flight::PilotKind::Ace});
    CHECK(faultIn(ScenarioSetup{.ships = {seated(0), seated(2)}}, test::classic()) ==
          "no ship has seat 2");
}

TEST_CASE("an input takes the place of a seat's own control for as long as it is held") {
    const ScenarioSetup setup{
        .ships = {seated(0)},
        .inputs = {{.from = beats(2), .to = beats(9), .throttle = flight::fullDeflection}}};
    Scenario scenario = start(setup, test::classic());
    flight::Events events;
    while (scenario.world.tick < beats(10))
        step(scenario, {flight::Controls{.throttle = -flight::fullDeflection}}, test::classic(),
             events);
    CHECK(scenario.world.shipOf(0).speed == flight::Speed::of(10 - 2 + 7 - 1));
}

} // namespace twinwake::game
