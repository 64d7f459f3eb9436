#include "support/range.hpp"
#include "twinwake/flight/senses.hpp"

#include <doctest/doctest.h>

namespace twinwake::flight {

using test::Range;

namespace {

Ship& awake(Range& range, Ref<Hull> type, const Vector& position,
            const Direction& nose = -forward) {
    Ship& ship = range.ship(type, position, nose);
    ship.mind.thinking = true;
    ship.mind.aggression = fullAggression;
    return ship;
}

} // namespace

TEST_CASE("a pirate turns on a seat from any side and hits for its type's damage") {
    Random random{1};
    int attacks = 0;
    for (int i = 0; i < 20; ++i) {
        Range range;
        range.seat();
        awake(range, ShipType::Mamba, random.direction() * Length::of(5000), forward);
        // As in the original, one can settle into circling a target that never moves.
        if (range.runUntil(EventKind::Hit, seconds(60)) == seconds(60)) continue;
        ++attacks;
        CHECK(range.last(EventKind::Hit).amount == Energy::of(9));
    }
    CHECK(attacks >= 15);
}

TEST_CASE("a ship lands at most one hit in eight beats") {
    Range range;
    range.seat();
    awake(range, ShipType::Krait, vectorOf(0, 0, 5000));
    range.run(beats(80));
    CHECK(range.count(EventKind::Hit) == 10);
}

TEST_CASE("enemies go for whichever seat is nearer") {
    Range range;
    range.seat();
    range.seat(vectorOf(9000, 0, 0));
    const Ship& left = awake(range, ShipType::Krait, vectorOf(0, 0, 3000));
    const Ship& right = awake(range, ShipType::Krait, vectorOf(9000, 0, 3000));
    range.run(beats(8));
    CHECK(left.target == range.world.seats[0].ship);
    CHECK(right.target == range.world.seats[1].ship);
}

TEST_CASE("shooting an innocent turns it and the station hostile, and brings Vipers") {
    Range range;
    range.seat();
    const Ship& station = awake(range, ShipType::Coriolis, vectorOf(40'000, 0, 0));
    const Ship& trader = awake(range, ShipType::Boa, vectorOf(0, 0, 2000), forward);
    range.tap(0, Button::Fire);
    CHECK(trader.is(Role::Hostile));
    CHECK(station.is(Role::Hostile));
    range.world.conditions.harmless = true;
    range.run(seconds(200));
    CHECK(countFlying(range.world, ShipType::Viper) == 7);
}

TEST_CASE("police attack only the wanted") {
    Range range;
    range.seat();
    const Ship& viper = awake(range, ShipType::Viper, vectorOf(0, 0, 3000));
    range.run(seconds(2));
    CHECK_FALSE(viper.is(Role::Hostile));
    range.world.conditions.seatsWanted = true;
    range.run(beats(8));
    CHECK(viper.is(Role::Hostile));
}

TEST_CASE("a hurt Thargoid launches Thargons, which fall still without it") {
    Range range;
    range.world.conditions.harmless = true;
    range.seat();
    Ship& mother = awake(range, ShipType::Thargoid, vectorOf(0, 0, 5000));
    mother.energy = Energy::of(10);
    range.runUntil(EventKind::ShipLaunched);
    const Ship& thargon = *range.world.find(range.last(EventKind::ShipLaunched).other.ship);
    CHECK(thargon.type == ShipType::Thargon);
    CHECK(mother.mind.missiles == 5);
    remove(mother);
    range.run(seconds(5));
    CHECK(thargon.speed == Speed{});
}

TEST_CASE("a beaten pilot bails out in a pod that has none of the pirate's roles") {
    Range range;
    range.rules.hulls[ShipType::Krait].energy = Energy::of(2000);
    range.world.conditions.harmless = true;
    range.seat();
    Ship& pirate = awake(range, ShipType::Krait, vectorOf(0, 0, 5000));
    pirate.energy = Energy::of(1);
    range.runUntil(EventKind::ShipLaunched);
    CHECK(range.last(EventKind::ShipLaunched).other.hull == ShipType::EscapePod);
    CHECK(range.last(EventKind::ShipLaunched).other.roles == Roles{Role::Trader});
    CHECK_FALSE(pirate.mind.thinking);
}

TEST_CASE("a trader bound for the station goes in at the slot") {
    Range range;
    awake(range, ShipType::Coriolis, {}, forward).mind = {.roll = {-1, Spin::forEver}};
    Ship& trader = awake(range, ShipType::CobraMk3, vectorOf(2000, 1000, 6000));
    trader.mind.roles.set(Role::Docking);
    range.run(seconds(300));
    CHECK(trader.life == Life::Vacant);
    CHECK(trader.pose.position.z > Length{});
}

} // namespace twinwake::flight
