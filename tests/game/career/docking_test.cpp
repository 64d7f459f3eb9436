#include "support/careers.hpp"

#include <doctest/doctest.h>

using namespace twinwake;
using namespace twinwake::game;
using test::refusedAs;
using test::Sortie;

TEST_CASE("a ship within the limits docks at any speed, either way up") {
    for (const int roll : {0, 32, -32, 180, 150}) {
        Sortie sortie;
        sortie.career.world.seats[0].shields = {};
        sortie.lineUp(degrees(roll == 0 ? 25 : 0), degrees(roll), 40);
        sortie.run(oneTick);
        CHECK(sortie.career.phase == Phase::Docked);
        launch(sortie.career, sortie.rules);
        CHECK(sortie.career.world.seats[0].shields[flight::Shield::Aft] == flight::fullEnergy);
    }
}

TEST_CASE("a failed docking says which condition failed, and by how much") {
    Sortie askew;
    askew.lineUp(degrees(40), {}, 5);
    askew.run(oneTick);
    CHECK(askew.career.phase == Phase::Lost);
    CHECK(
        sentenceFor(Story{askew.career.loss.value()}) ==
        "Hit the station at speed 5 (4 is safe). Heading 40.0° off the slot; the limit is 26.4°.");

    Sortie rolled;
    rolled.lineUp({}, degrees(60), 20);
    CHECK(as<double>(approachOf(rolled.own(), rolled.station()).roll) ==
          doctest::Approx(-1.047).epsilon(0.001)); // Rolled right, so the cue is to roll left.
    rolled.run(oneTick);
    const DockingFault fault = rolled.career.loss.value().fault.value();
    CHECK(fault.check == DockingFault::Check::Roll);
    CHECK(fault.error / degrees(1) == 59); // The slot has come round by half a degree.
}

TEST_CASE("a slow ship scrapes, 5 a beat, until the slot comes round") {
    Sortie sortie;
    sortie.lineUp({}, degrees(70), 4);
    sortie.runUntilDown();
    CHECK(sortie.career.phase == Phase::Docked);
    // From 70 degrees to 33.6, at 3.58 degrees a beat.
    CHECK(sortie.heard<Scraped>().size() == 10);
    CHECK(sortie.career.world.seats[0].tally.damageTaken == 50);
}

TEST_CASE("a station that has been shot at launches police and turns the ship away") {
    Sortie sortie{{.dockingComputer = true}};
    sortie.own().pose = {vectorOf(0, 0, 4'000), facing(-forward)};
    REQUIRE(!toggleDockingComputer(sortie.career));
    sortie.controls[0].buttons = {flight::Button::Fire};
    sortie.run(beats(1));
    CHECK(!sortie.career.computerDocking);
    CHECK(refusedAs<Unwelcome>(toggleDockingComputer(sortie.career)));
    CHECK(sortie.career.commander.offences == 0);

    sortie.controls = {};
    sortie.own().speed = flight::slowestSeatSpeed;
    sortie.runUntil([&] { return nearestThreat(sortie.career.world, 0) != nullptr; });
    CHECK(nearestThreat(sortie.career.world, 0)->type == flight::ShipType::Viper);
    sortie.lineUp({}, {}, 10);
    sortie.run(oneTick);
    CHECK(sortie.career.loss.value().fault.value().check == DockingFault::Check::Welcome);
}

TEST_CASE("the escape pod saves the commander and the cash, but not the cargo or the record") {
    Sortie without;
    CHECK(sentenceFor(launchEscapePod(without.career).value()) == "Escape Pod: not fitted.");

    Commander commander{.fuel = {3}, .escapePod = true, .offences = 90, .kills = 7};
    stow(commander, Goods::Gold, 5, galaxy::credits(9));
    Sortie sortie{commander};
    REQUIRE(!launchEscapePod(sortie.career));
    sortie.place(flight::ShipType::Asteroid, vectorOf(0, 0, 90));
    CHECK(sortie.runUntilDown() == beats(97));
    CHECK(sortie.career.phase == Phase::Docked);
    CHECK(sortie.career.commander == Commander{.kills = 7});
}
