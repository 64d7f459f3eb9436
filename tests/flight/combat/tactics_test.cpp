#include "support/range.hpp"
#include "twinwake/flight/senses.hpp"

#include <doctest/doctest.h>

namespace twinwake::flight {

using test::Range;

TEST_CASE("a Wrecker turns on a seat from any side and hits for its hull's damage") {
    Random random{1};
    int attacks = 0;
    for (int i = 0; i < 20; ++i) {
        Range range;
        range.seat();
        range.awake("grapnel", random.direction() * Length::of(5000), forward);
        // One can settle into circling a target that never moves.
        if (range.runUntil(EventKind::Hit, seconds(60)) == seconds(60)) continue;
        ++attacks;
        CHECK(range.last(EventKind::Hit).amount == Energy::of(10));
    }
    CHECK(attacks >= 15);
}

TEST_CASE("a ship lands at most one hit in eight beats") {
    Range range;
    range.seat();
    range.awake("gaff", vectorOf(0, 0, 5000));
    range.run(beats(80));
    CHECK(range.count(EventKind::Hit) == 10);
}

TEST_CASE("enemies go for whichever seat is nearer") {
    Range range;
    range.seat();
    range.seat(vectorOf(9000, 0, 0));
    const Ship& left = range.awake("gaff", vectorOf(0, 0, 3000));
    const Ship& right = range.awake("gaff", vectorOf(9000, 0, 3000));
    range.run(beats(8));
    CHECK(left.target == range.world.seats[0].ship);
    CHECK(right.target == range.world.seats[1].ship);
}

TEST_CASE("shooting an innocent turns it and the station hostile, and brings wardens") {
    Range range;
    range.seat();
    const Ship& station = range.awake("lamp_tower", vectorOf(40'000, 0, 0));
    const Ship& trader = range.awake("collier", vectorOf(0, 0, 2000), forward);
    range.tap(0, Button::Fire);
    CHECK(trader.is(Role::Hostile));
    CHECK(station.is(Role::Hostile));
    range.world.conditions.harmless = true;
    range.run(seconds(200));
    CHECK(test::countFlying(range.world, range.hull("pinnace")) == 4);
}

TEST_CASE("wardens attack only the wanted") {
    Range range;
    range.seat();
    const Ship& warden = range.awake("pinnace", vectorOf(0, 0, 3000));
    range.run(seconds(2));
    CHECK_FALSE(warden.is(Role::Hostile));
    range.world.conditions.seatsWanted = true;
    range.run(beats(8));
    CHECK(warden.is(Role::Hostile));
}

TEST_CASE("a beaten pilot bails out in a lifeboat that has none of the pirate's roles") {
    Range range;
    range.rules.hulls[range.hull("grapnel")].energy = Energy::of(2000);
    range.world.conditions.harmless = true;
    range.seat();
    Ship& pirate = range.awake("grapnel", vectorOf(0, 0, 5000));
    pirate.energy = Energy::of(1);
    range.runUntil(EventKind::ShipLaunched);
    CHECK(range.last(EventKind::ShipLaunched).other.hull == range.hull("lifeboat"));
    CHECK(range.last(EventKind::ShipLaunched).other.roles == Roles{Role::Trader});
    CHECK_FALSE(pirate.mind.thinking);
}

TEST_CASE("a great moth sheds moths, three at a time, which outlive it unless they are drones") {
    for (const bool drones : {false, true}) {
        Range range;
        range.world.conditions.harmless = true;
        range.seat();
        Ship& mother = range.awake("great_moth", vectorOf(0, 0, 5000));
        range.run(seconds(60));
        CHECK(test::countFlying(range.world, range.hull("moth")) == 3);
        for (Ship& ship : range.world.ships)
            if (drones && ship.parent) ship.mind.roles.set(Role::Drone);
        remove(mother);
        range.run(seconds(1));
        CHECK((nearestEnemy(range.world, 0) == nullptr) == drones);
    }
}

TEST_CASE("a hulk lets out its two gaffs only when it is hurt") {
    Range range;
    range.world.conditions.harmless = true;
    range.seat();
    Ship& hulk = range.awake("hulk", vectorOf(0, 0, 5000));
    range.run(seconds(20));
    CHECK(range.count(EventKind::ShipLaunched) == 0);
    for (int second = 0; second < 30; ++second) {
        hulk.energy = Energy::of(60);
        for (Ship& ship : range.world.ships)
            if (ship.parent) remove(ship);
        range.run(seconds(1));
    }
    CHECK(range.count(EventKind::ShipLaunched) == 2);
}

TEST_CASE("a tower at peace sends a ferry out of its mouth") {
    Range range;
    range.awake("lamp_tower", {}, forward);
    range.runUntil(EventKind::ShipLaunched, seconds(600));
    const Ship& ferry = *range.world.find(range.last(EventKind::ShipLaunched).other.ship);
    CHECK(ferry.pose.position == vectorOf(0, 0, 400));
    CHECK(ferry.is(Role::Innocent));
}

TEST_CASE("a trader bound for the harbour goes in at the mouth, from any side") {
    Random random{3};
    for (int i = 0; i < 12; ++i) {
        Range range;
        range.ship("lamp_tower", {});
        Ship& trader = range.awake("collier", random.direction() * Length::of(6000));
        trader.mind.roles.set(Role::Docking);
        range.run(seconds(150));
        CHECK(trader.life == Life::Vacant);
        CHECK(within(trader.pose.position - vectorOf(0, 0, 400), Length::of(200)));
    }
}

} // namespace twinwake::flight
