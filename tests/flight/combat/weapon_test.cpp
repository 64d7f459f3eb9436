#include "support/range.hpp"
#include "twinwake/flight/senses.hpp"

#include <doctest/doctest.h>

namespace twinwake::flight {

using test::Range;

namespace {

/// Seat 0 holds the trigger, with seat 1 in its sights and facing away.
Range shootingAtSeat(std::string_view weapon, const game::Content& content = test::classic(),
                     int distance = 1000) {
    Range range{content};
    range.seat({}, forward, range.armedWith(weapon));
    range.seat(vectorOf(0, 0, distance));
    range.controls[0].buttons = {Button::Fire};
    return range;
}

} // namespace

TEST_CASE("it takes 73 classic bolts to kill through one shield without recharge") {
    Range range = shootingAtSeat("bolt");
    range.rules.common.rechargeInterval = seconds(1000);
    range.runUntil(EventKind::Destroyed);
    CHECK(range.world.seats[0].tally.hits == 73);
    CHECK(range.world.seats[1].shields[Shield::Front] == fullEnergy);
    CHECK(range.world.seats[0].shields[Shield::Aft] == fullEnergy);
}

TEST_CASE("the shield that faces the shooter takes the hit, whichever weapon fires") {
    Range range;
    range.seat({}, -forward);
    range.seat(vectorOf(0, 0, 1000), -forward);
    range.tap(0, Button::RearView);
    range.tap(0, Button::Fire);
    CHECK(range.world.seats[1].shields[Shield::Front] == Energy::of(248));
    CHECK(range.world.seats[1].shields[Shield::Aft] == fullEnergy);
}

TEST_CASE("a view without a weapon does not fire") {
    Range range;
    range.tap(range.seat(), Button::LeftView);
    range.tap(0, Button::Fire);
    CHECK(range.count(EventKind::InstantShotFired) == 0);
}

TEST_CASE("the target is a sphere of the victim's radius") {
    for (const auto& [offset, hit] : {std::pair{62, true}, {63, false}}) { // 88 / sqrt 2 is 62.2
        Range range;
        range.seat();
        range.seat(vectorOf(offset, -offset, 50'000));
        range.tap(0, Button::Fire);
        CHECK((range.count(EventKind::Hit) == 1) == hit);
    }
}

TEST_CASE("a rock stops a shot only where there is cover") {
    for (const bool cover : {false, true}) {
        Range range = shootingAtSeat("bolt");
        range.world.conditions.cover = cover;
        const Ship& rock = range.ship("cobble", vectorOf(0, 0, 500));
        range.run(oneTick);
        CHECK(rock.energy == Energy::of(22 - 7));
        CHECK(range.world.seats[0].tally.hits == (cover ? 0 : 1));
    }
}

TEST_CASE("team-mates are safe unless friendly fire is on, and never score") {
    for (const bool friendlyFire : {false, true}) {
        Range range = shootingAtSeat("bolt");
        range.world.seats[1].team = 0;
        range.world.conditions.friendlyFire = friendlyFire;
        range.run(oneTick);
        CHECK(range.count(EventKind::Hit) == (friendlyFire ? 1 : 0));
        CHECK(range.world.seats[0].tally.hits == 0);
    }
}

TEST_CASE("shields mend from the energy banks, which the recharge refills") {
    for (const int gain : {1, 2, 3}) {
        Range range;
        Seat& seat = range.world.seats[range.seat()];
        seat.loadout.recharge = Energy::of(gain);
        Ship& ship = range.world.shipOf(seat);
        seat.shields = {};
        ship.energy = Energy::of(200);
        range.run(beats(80));
        CHECK(seat.shields[Shield::Aft] == Energy::of(10));
        CHECK(ship.energy == Energy::of(200 + 10 * (gain - 2)));

        ship.energy = Energy::of(20);
        range.run(beats(32));
        CHECK(seat.shields[Shield::Aft] == Energy::of(10));
        CHECK(range.count(EventKind::EnergyLow) == 1);
    }
}

TEST_CASE("a weapon fades from one distance to nothing at its range") {
    const game::Content& content = test::withPack(
        "[weapons.taper]\nlike = 'bolt'\nspeed = 0\ndamage = 20\nfades_from = 1000\nrange = 3000");
    for (const auto& [distance, damage] : {std::pair{200, 20}, {2000, 10}, {3001, 0}}) {
        Range range = shootingAtSeat("taper", content, distance);
        range.run(oneTick);
        CHECK(range.world.seats[0].tally.damageDealt == damage);
    }
}

TEST_CASE("a pack's weapon does its damage to any target, under either rule set") {
    for (const char* set : {"standard", "classic"}) {
        const game::Content& content =
            test::withPack("[weapons.needle]\nlike = 'bolt'\ndamage = 5", set);
        for (const char* target : {"gaff", "great_moth", ""}) {
            Range range{content};
            range.seat({}, forward, range.armedWith("needle"));
            if (*target == '\0')
                range.seat(vectorOf(0, 0, 2'500));
            else
                range.ship(target, vectorOf(0, 0, 1'500));
            range.tap(0, Button::Fire);
            range.run(seconds(1));
            CHECK(range.world.seats[0].tally.damageDealt == 5);
        }
    }
}

TEST_CASE("a spread widens a shot by a share of the way that it goes") {
    for (const auto& [aside, hit] : {std::pair{88 + 49, true}, {88 + 51, false}}) {
        Range range = shootingAtSeat("shingle", test::withPack("weapons.shingle.spread = 0.05"));
        range.world.shipOf(1).pose.position.x = Length::of(aside);
        range.run(oneTick);
        CHECK((range.count(EventKind::Hit) == 1) == hit);
    }
}

TEST_CASE("a harpoon takes the way off its target, but does not stop it") {
    for (const auto& [before, after] : {std::pair{30, 22}, {5, 1}}) {
        Range range = shootingAtSeat("harpoon", test::standard());
        range.world.shipOf(1).speed = Speed::of(before);
        range.runUntil(EventKind::Hit);
        CHECK(range.world.shipOf(1).speed == Speed::of(after));
    }
}

TEST_CASE("part of a boring weapon's damage goes through a whole shield") {
    Range range = shootingAtSeat(
        "drill",
        test::withPack("[weapons.drill]\nlike = 'auger'\ndamage = 40\nthrough_shields = 0.25",
                       "classic"));
    range.run(oneTick);
    CHECK(range.world.seats[1].shields[Shield::Aft] == Energy::of(255 - 30));
    CHECK(range.world.shipOf(1).energy == Energy::of(255 - 10));
}

TEST_CASE("armour halves shingle") {
    Range range{test::standard()};
    range.seat({}, forward, range.armedWith("shingle"));
    range.ship("great_moth", vectorOf(0, 0, 500));
    range.tap(0, Button::Fire);
    CHECK(range.last(EventKind::Hit).amount * 2 ==
          range.rules.weapons[test::ref<Weapon>("shingle")].damage);
}

TEST_CASE("a rock leaves ore only to a weapon that splits it") {
    for (const std::string_view weapon : {"bolt", "auger"}) {
        Range range;
        range.world.conditions.salvage = true;
        range.seat({}, forward, range.armedWith(weapon));
        range.ship("reef_rock", vectorOf(0, 0, 900)).energy = {};
        range.tap(0, Button::Fire);
        CHECK(range.count(EventKind::Destroyed) == 1);
        CHECK((test::countFlying(range.world, range.hull("ore")) >= 2) == (weapon == "auger"));
    }
}

TEST_CASE("a tower is cover along its height, and no wider than it looks") {
    struct Trial {
        int aside, height;
        bool stopped;
    };
    for (const Trial shot : {Trial{390, 0, true},
                             {410, 0, false},
                             {160, 1200, true},
                             {180, 1200, false},
                             {240, 2150, true},
                             {0, 2410, false},
                             {0, -560, false}}) {
        Range range = shootingAtSeat("bolt", test::classic(), 4000);
        range.world.conditions.cover = true;
        range.ship("lamp_tower", vectorOf(shot.aside, -shot.height, 2000));
        range.run(oneTick);
        CAPTURE(shot.height);
        CHECK(range.world.seats[0].tally.hits == (shot.stopped ? 0 : 1));
    }
}

TEST_CASE("an ordinary ship dies when its energy goes below zero") {
    Range range;
    range.seat();
    range.ship("cobble", vectorOf(0, 0, 1000)).energy = Energy::of(7) * 4;
    range.controls[0].buttons = {Button::Fire};
    range.runUntil(EventKind::Destroyed);
    CHECK(range.count(EventKind::Hit) == 5);
    CHECK(range.runUntil(EventKind::ExplosionEnded) == beats(60));
    CHECK(range.last(EventKind::ExplosionEnded).other.seat == 0);
}

} // namespace twinwake::flight
