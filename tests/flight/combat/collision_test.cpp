#include "support/range.hpp"
#include "twinwake/flight/senses.hpp"

#include <doctest/doctest.h>

namespace twinwake::flight {

using test::Range;

namespace {

Range headOn(const game::Content& content, int firstSpeed, int secondSpeed) {
    Range range{content};
    range.world.shipOf(range.seat()).speed = Speed::of(firstSpeed);
    range.world.shipOf(range.seat(vectorOf(0, 0, 600), -forward)).speed = Speed::of(secondSpeed);
    return range;
}

} // namespace

TEST_CASE("classic seats pass through each other, and the faster pays more, once") {
    Range unequal = headOn(test::classic(), 5, 6);
    unequal.run(seconds(10));
    CHECK(unequal.world.seats[0].tally.damageTaken == 80);
    CHECK(unequal.world.seats[1].tally.damageTaken == 250);
    CHECK(unequal.world.seats[0].tally.hits == 0);
    CHECK(unequal.world.shipOf(0).pose.position == vectorOf(0, 0, 750));

    Range equal = headOn(test::classic(), 5, 5);
    equal.run(seconds(10));
    CHECK(equal.world.seats[0].tally.damageTaken == 80);
    CHECK(equal.world.seats[1].tally.damageTaken == 80);
}

TEST_CASE("standard seats both pay by closing speed, and bounce apart") {
    Range range = headOn(test::standard(), 10, 20);
    range.runUntil(EventKind::Bumped);
    range.run(beats(4));
    const int expected = (range.rules.collision.perClosingSpeed * 30).whole();
    CHECK(range.world.seats[0].tally.damageTaken == expected);
    CHECK(range.world.seats[1].tally.damageTaken == expected);
    CHECK(range.world.shipOf(1).pose.position.z - range.world.shipOf(0).pose.position.z >
          range.rules.collision.reach);
}

TEST_CASE("team-mates bounce without harm") {
    Range range = headOn(test::classic(), 20, 20);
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
        const Ship& rammed = range.ship("lugger", vectorOf(0, 0, 50));
        range.run(beats(2));
        CHECK(range.world.seats[0].tally.damageTaken == 128 + 70);
        CHECK_FALSE(rammed.flying());
    }
    Range range;
    range.rules.hulls[range.hull("lugger")].energy = Energy::of(300);
    range.seat();
    const Ship& sturdy = range.ship("lugger", vectorOf(0, 0, 50));
    range.run(beats(2));
    CHECK(sturdy.energy == Energy::of(300 - 278));
}

TEST_CASE("scoops take cargo from below, and only from below") {
    for (const int height : {-30, 30}) {
        Range range;
        range.world.seats[range.seat()].loadout.scoops = true;
        range.ship("cask", vectorOf(0, height, 30));
        range.run(beats(1));
        CHECK(range.count(EventKind::Scooped) == (height < 0 ? 1 : 0));
        CHECK(range.world.seats[0].tally.damageTaken == (height < 0 ? 0 : 128 + 5));
    }
}

TEST_CASE("a tower is solid") {
    Range range;
    range.rules.collision.perClosingSpeed = Energy::of(1, 10);
    Ship& ship = range.world.shipOf(range.seat());
    ship.speed = Speed::of(40);
    const Ship& station = range.ship("lamp_tower", vectorOf(0, 0, 1000));
    for (int beat = 0; beat < 150; ++beat) {
        range.run(beats(1));
        CHECK_FALSE(within(ship.pose.position - station.pose.position, Length::of(400)));
    }
    CHECK(range.world.seats[0].tally.damageTaken > 0);
    CHECK(station.energy == Energy::of(2000));
}

TEST_CASE("an edge that turns ships back drains only one that it has left far outside") {
    Range range{test::standard()};
    range.world.conditions.boundary = Length::of(3'000);
    range.seat(vectorOf(0, 0, 4'190));
    range.seat(vectorOf(0, 4'210, 0));
    range.runUntil(EventKind::Destroyed);
    CHECK(range.world.shipOf(1).fate == Cause::Boundary);
    CHECK(range.world.seats[0].tally.damageTaken == 0);
}

TEST_CASE("the boundary drains only a seat that is outside it, where it turns none back") {
    Range range{test::withPack("steering.edge_turn = 0")};
    range.world.conditions.boundary = Length::of(1000);
    range.seat(vectorOf(0, 0, 990));
    range.seat(vectorOf(0, 1010, 0));
    range.runUntil(EventKind::Destroyed);
    CHECK(range.world.shipOf(1).fate == Cause::Boundary);
    CHECK(range.world.seats[0].tally.damageTaken == 0);
}

TEST_CASE("a seat can pass close by a tower's shaft, but not by its harbour house") {
    for (const auto& [height, bumps] :
         {std::pair{0, true}, {1200, false}, {2150, true}, {2800, false}}) {
        Range range{test::standard()};
        range.world.shipOf(range.seat(vectorOf(300, height, -1500))).speed = Speed::of(20);
        range.ship("lamp_tower", {});
        range.run(seconds(10));
        CAPTURE(height);
        CHECK((range.count(EventKind::Bumped) > 0) == bumps);
    }
}

TEST_CASE("an open mouth is reached before the wall, and only from in front") {
    for (const int side : {1, -1}) {
        Range range{test::standard()};
        range.world.conditions.docking = true;
        range.world.shipOf(range.seat(vectorOf(0, 0, std::int64_t{1000} * side), forward * -side))
            .speed = Speed::of(8);
        range.ship("lamp_tower", {});
        range.runUntil(EventKind::Bumped);
        CHECK((range.count(EventKind::AtStation) > 100) == (side == 1));
    }
}

} // namespace twinwake::flight
