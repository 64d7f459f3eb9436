#include "support/range.hpp"
#include "twinwake/flight/senses.hpp"

#include <doctest/doctest.h>

namespace twinwake::flight {

using test::Range;

namespace {

Range headOn(storage::RuleSet set, int firstSpeed, int secondSpeed) {
    Range range{set};
    range.world.shipOf(range.seat()).speed = Speed::of(firstSpeed);
    range.world.shipOf(range.seat(vectorOf(0, 0, 600), -forward)).speed = Speed::of(secondSpeed);
    return range;
}

} // namespace

TEST_CASE("classic seats pass through each other, and the faster pays more, once") {
    Range unequal = headOn(storage::RuleSet::Classic, 5, 6);
    unequal.run(seconds(10));
    CHECK(unequal.world.seats[0].tally.damageTaken == 80);
    CHECK(unequal.world.seats[1].tally.damageTaken == 250);
    CHECK(unequal.world.seats[0].tally.hits == 0);
    CHECK(unequal.world.shipOf(0).pose.position == vectorOf(0, 0, 750));

    Range equal = headOn(storage::RuleSet::Classic, 5, 5);
    equal.run(seconds(10));
    CHECK(equal.world.seats[0].tally.damageTaken == 80);
    CHECK(equal.world.seats[1].tally.damageTaken == 80);
}

TEST_CASE("modern seats both pay by closing speed, and bounce apart") {
    Range range = headOn(storage::RuleSet::Modern, 10, 20);
    range.runUntil(EventKind::Bumped);
    range.run(beats(4));
    const int expected = (range.rules.collision.perClosingSpeed * 30).whole();
    CHECK(range.world.seats[0].tally.damageTaken == expected);
    CHECK(range.world.seats[1].tally.damageTaken == expected);
    CHECK(range.world.shipOf(1).pose.position.z - range.world.shipOf(0).pose.position.z >
          range.rules.collision.reach);
}

TEST_CASE("team-mates bounce without harm") {
    Range range = headOn(storage::RuleSet::Classic, 20, 20);
    range.world.seats[1].team = 0;
    range.run(seconds(3));
    CHECK(range.count(EventKind::Bumped) > 0);
    CHECK(range.count(EventKind::Hit) == 0);
}

TEST_CASE("ramming costs 128 and half of the other's energy") {
    for (const bool destroys : {true, false}) {
        Range range;
        range.world.conditions.rammingDestroys = destroys;
        range.seat();
        const Ship& rammed = range.ship(ShipType::Python, vectorOf(0, 0, 50));
        range.run(beats(2));
        CHECK(range.world.seats[0].tally.damageTaken == 128 + 125);
        CHECK_FALSE(rammed.flying());
    }
    Range range;
    range.rules.hulls[ShipType::Python].energy = Energy::of(300);
    range.seat();
    const Ship& sturdy = range.ship(ShipType::Python, vectorOf(0, 0, 50));
    range.run(beats(2));
    CHECK(sturdy.energy == Energy::of(300 - 278));
}

TEST_CASE("scoops take cargo from below, and only from below") {
    for (const int height : {-30, 30}) {
        Range range;
        range.seat({}, forward, {.scoops = true});
        range.ship(ShipType::Canister, vectorOf(0, height, 30));
        range.run(beats(1));
        CHECK(range.count(EventKind::Scooped) == (height < 0 ? 1 : 0));
        CHECK(range.world.seats[0].tally.damageTaken == (height < 0 ? 0 : 136));
    }
}

TEST_CASE("a station that is not for docking is solid") {
    Range range;
    range.rules.collision.perClosingSpeed = Energy::of(1, 10);
    Ship& ship = range.world.shipOf(range.seat());
    ship.speed = Speed::of(40);
    const Ship& station = range.ship(ShipType::Coriolis, vectorOf(0, 0, 1000));
    for (int beat = 0; beat < 150; ++beat) {
        range.run(beats(1));
        CHECK_FALSE(within(ship.pose.position - station.pose.position, Length::of(160)));
    }
    CHECK(range.world.seats[0].tally.damageTaken > 0);
    CHECK(station.energy == Energy::of(240));
}

TEST_CASE("the boundary drains only a seat that is outside it") {
    Range range{storage::RuleSet::Modern};
    range.world.conditions.boundary = Length::of(1000);
    range.seat(vectorOf(0, 0, 990));
    range.seat(vectorOf(0, 1010, 0));
    range.runUntil(EventKind::Destroyed);
    CHECK(range.world.shipOf(1).fate == Cause::Boundary);
    CHECK(range.world.seats[0].tally.damageTaken == 0);
}

} // namespace twinwake::flight
