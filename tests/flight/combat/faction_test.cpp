#include "support/range.hpp"
#include "twinwake/flight/senses.hpp"

#include <doctest/doctest.h>

namespace twinwake::flight {

using test::Range;

TEST_CASE("a warden attacks a Wrecker, which fights back, with no seat in the world") {
    Range range{test::standard()};
    const Ship& warden = range.awake("pinnace", {}, forward);
    const Ship& wrecker = range.awake("grapnel", vectorOf(0, 0, 3500), forward);
    range.runUntil(EventKind::Hit);
    CHECK(range.last(EventKind::Hit).other.ship == warden.handle);
    range.run(seconds(1));
    CHECK(wrecker.target == warden.handle);
    CHECK(range.runUntil(EventKind::Destroyed, seconds(300)) < seconds(300));
}

TEST_CASE("a fight between others makes nobody the seats' enemy") {
    Range range{test::standard()};
    range.seat(vectorOf(0, 50'000, 0));
    const Ship& tower = range.ship("lamp_tower", vectorOf(30'000, 0, 0));
    const Ship& hauler = range.awake("collier", vectorOf(0, 0, 2000), forward);
    range.awake("gaff", {}, forward);
    range.runUntil(EventKind::Hit);
    CHECK(range.last(EventKind::Hit).subject.ship == hauler.handle);
    CHECK_FALSE(hauler.is(Role::Hostile));
    CHECK_FALSE(tower.is(Role::Hostile));
}

TEST_CASE("a warden who attacks a seat's enemy is helping it, but a Carrier who runs is not") {
    Range range{test::standard()};
    range.seat(vectorOf(0, 20'000, 0));
    const Ship& warden = range.awake("pinnace", {}, forward);
    CHECK_FALSE(isHelping(range.world, 0, warden, range.rules));
    Ship& wrecker = range.awake("grapnel", vectorOf(0, 0, 3500), forward);
    wrecker.mind.roles.set(Role::Hostile);
    const Ship& hauler = range.awake("collier", vectorOf(0, 900, 3500), forward);
    range.run(seconds(4));
    REQUIRE(hauler.target == wrecker.handle);
    CHECK_FALSE(isHelping(range.world, 0, hauler, range.rules));
    CHECK(isHelping(range.world, 0, warden, range.rules));
    CHECK_FALSE(isHelping(range.world, 0, wrecker, range.rules));
}

TEST_CASE("a half-hearted enemy comes in from far off, but one with no fight in it runs") {
    const auto rangeAfterAWhile = [](std::uint8_t aggression) {
        Range range{test::standard()};
        range.seat();
        Ship& wrecker = range.awake("gaff", vectorOf(0, 0, 12'000), rightward);
        wrecker.mind.roles.set(Role::Hostile);
        wrecker.mind.aggression = aggression;
        range.run(seconds(20));
        return length(wrecker.pose.position - range.world.shipOf(0).pose.position);
    };
    CHECK(rangeAfterAWhile(4) < Length::of(9'000));
    CHECK(rangeAfterAWhile(0) > Length::of(12'000));
}

TEST_CASE("of two seats that hit a ship in one tick, it turns on the nearer, wherever they sit") {
    for (const SeatIndex nearer : {SeatIndex{0}, SeatIndex{1}}) {
        Range range;
        range.seat(vectorOf(-40, 0, nearer == 0 ? 400 : 0));
        range.seat(vectorOf(40, 0, nearer == 1 ? 400 : 0));
        range.world.seats[1].team = range.world.seats[0].team;
        const Ship& hulk = range.awake("hulk", vectorOf(0, 0, 1500));
        for (const SeatIndex seat : {SeatIndex{0}, SeatIndex{1}})
            range.controls[seat].buttons = {Button::Fire};
        range.run(oneTick);
        REQUIRE(range.count(EventKind::Hit) == 2);
        CHECK(hulk.target == range.world.shipOf(nearer).handle);
    }
}

TEST_CASE("a Carrier runs from a Wrecker") {
    Range range{test::standard()};
    const Ship& hauler = range.awake("collier", {}, rightward);
    Ship& wrecker = range.awake("gaff", vectorOf(0, 0, 5000));
    range.rules.hulls[wrecker.hull].topSpeed = {};
    range.run(seconds(8));
    CHECK(hauler.pose.position.z < Length::of(-500));
}

TEST_CASE("ships notice each other only within sight, and leave their own kind alone") {
    Range range{test::standard()};
    const Ship& warden = range.awake("pinnace", {});
    const Ship& wrecker = range.awake("gaff", vectorOf(0, 0, 7100));
    range.awake("grapnel", vectorOf(0, 500, 7100));
    range.run(seconds(2));
    CHECK_FALSE(warden.target);
    CHECK_FALSE(wrecker.target);
}

TEST_CASE("a friend of the seats forgives their shots, and fights their enemies") {
    Range range{test::withPack(
        "[factions.carriers]\nto_seats = 'friendly'\nattitudes.wreckers = 'neutral'")};
    range.seat();
    const Ship& escort = range.awake("collier", vectorOf(0, 0, 1000));
    const Ship& wrecker = range.awake("gaff", vectorOf(0, 3000, 0));
    range.tap(0, Button::Fire);
    range.run(seconds(1));
    CHECK(range.world.seats[0].tally.shotsOnTarget == 1);
    CHECK_FALSE(escort.is(Role::Hostile));
    CHECK(escort.target == wrecker.handle);
}

TEST_CASE("a spawn sets the faction, temper and kit of what arrives") {
    Range range{test::standard()};
    const Spawn spawn{.hull = range.hull("xebec"),
                      .faction = test::ref<Faction>("wreckers"),
                      .leastAggression = 40,
                      .mostAggression = 40,
                      .jammer = {1, 1}};
    const Ship& ship =
        *addShip(range.world, range.rules, arrivalOf(spawn, {}, range.rules, range.world.random));
    CHECK(isEnemy(range.world, range.seat(), ship));
    CHECK(ship.mind.aggression == 40);
    CHECK(ship.mind.jammer);
}

TEST_CASE("figures that cannot be flown are faults") {
    const auto faulty = [](std::string_view toml, std::string_view cause) {
        return test::faultsOf(toml).find(cause) != std::string::npos;
    };
    CHECK(faulty("[hulls.gig]\nbody = [{ radius = 9 }]", "only a station or a rock"));
    CHECK(faulty("[hulls.reef_rock]\nbody = [{ bottom = 5, radius = 9 }]", "above its top"));
    CHECK(faulty("[hulls.cask]\nin_duels = true", "a duel can offer only"));
    CHECK(faulty("[missile]\nhull = 'gaff'", "family"));
    CHECK(faulty("[loadout]\nweapons.front = false", "front weapon"));
}

} // namespace twinwake::flight
