#include "support/careers.hpp"
#include "twinwake/flight/senses.hpp"

#include <doctest/doctest.h>

using namespace twinwake;
using namespace twinwake::game;
using flight::Button;
using flight::ShipType;
using test::Sortie;

namespace {

Sortie withWingman() {
    Sortie sortie;
    REQUIRE(!join(sortie.career, 1, sortie.rules));
    return sortie;
}

bool alongside(Sortie& sortie) {
    return sortie.own(1).flying() &&
           within(sortie.own(1).pose.position - sortie.own().pose.position, Length::of(2'000));
}

void dockNow(Sortie& sortie) {
    sortie.lineUp({}, {}, 10);
    sortie.run(oneTick);
    REQUIRE(sortie.career.phase == Phase::Docked);
}

} // namespace

TEST_CASE("a wingman docks, launches and jumps with the commander") {
    Sortie sortie = withWingman();
    CHECK(alongside(sortie));
    dockNow(sortie);
    CHECK(sortie.career.commander == Commander{}); // The save is an ordinary commander.
    launch(sortie.career, sortie.rules);
    CHECK(alongside(sortie));
    sortie.arriveAt(galaxy::lave);
    CHECK(alongside(sortie));
    sortie.own(1).pose.position = vectorOf(50'000, 0, 0);
    REQUIRE(!inSystemJump(sortie.career, sortie.rules));
    CHECK(alongside(sortie));
}

TEST_CASE("a wingman's kills and bounties go to the commander, with a tally for each") {
    Sortie sortie = withWingman();
    sortie.place(ShipType::Mamba,
                 seenFrom(sortie.own().pose, placedBy(sortie.own(1).pose, vectorOf(0, 0, 3'000))));
    sortie.controls[1].buttons = {Button::Fire};
    sortie.run(seconds(1));
    const Career& career = sortie.career;
    CHECK(career.commander.cash == galaxy::credits(115));
    CHECK(career.commander.kills == 1);
    CHECK(career.crew[1].kills == 1);
    CHECK(career.crew[1].bounties == galaxy::credits(15));
    CHECK(career.crew[0].kills == 0);
}

TEST_CASE("a wingman who is lost is replaced at the next station, and not before") {
    Sortie sortie = withWingman();
    sortie.lineUp(degrees(90), {}, 20, 1);
    sortie.run(seconds(5));
    CHECK(sortie.career.phase == Phase::Flying);
    leave(sortie.career, 1);
    CHECK(test::refusedAs<NoSpareShip>(join(sortie.career, 1, sortie.rules)));
    dockNow(sortie);
    CHECK(!join(sortie.career, 1, sortie.rules));
    launch(sortie.career, sortie.rules);
    CHECK(alongside(sortie));
}

TEST_CASE("leaving and joining again mends nothing") {
    Sortie sortie = withWingman();
    sortie.own(1).energy = flight::Energy::of(20);
    leave(sortie.career, 1);
    CHECK(!sortie.own(1).flying());
    join(sortie.career, 1, sortie.rules);
    CHECK(sortie.own(1).energy == flight::Energy::of(20));
}

TEST_CASE("a wingman who joins during a docking run is clear of the station") {
    Sortie sortie;
    sortie.own().pose = {vectorOf(0, 0, 250), facing(-forward)};
    sortie.own().speed = flight::slowestSeatSpeed;
    for (flight::SeatIndex seat = 1; seat < flight::maxSeats; ++seat)
        join(sortie.career, seat, sortie.rules);
    sortie.run(seconds(5));
    for (const flight::Seat& seat : sortie.career.world.seats)
        CHECK(seat.tally.damageTaken == 0);
}

TEST_CASE("the bubble covers both ships, and enemies go for the nearer") {
    Sortie sortie = withWingman();
    sortie.arriveAt(galaxy::lave);
    sortie.own(1).pose.position = vectorOf(-100'000, 0, 0);
    flight::Ship& pirate = sortie.place(ShipType::Krait, vectorOf(-104'000, 0, 0));
    pirate.mind.thinking = true;
    sortie.run(beats(8));
    CHECK(pirate.flying());
    CHECK(pirate.target == sortie.own(1).handle);
    leave(sortie.career, 1);
    sortie.run(beats(1));
    CHECK(!pirate.flying());
}

TEST_CASE("friendly fire is an option") {
    for (const bool friendlyFire : {false, true}) {
        Sortie sortie = withWingman();
        sortie.career.world.conditions.friendlyFire = friendlyFire;
        sortie.own(1).pose.position = vectorOf(0, 0, 900);
        sortie.controls[0].buttons = {Button::Fire};
        sortie.run(seconds(1));
        CHECK((sortie.career.world.seats[1].tally.damageTaken > 0) == friendlyFire);
    }
}
