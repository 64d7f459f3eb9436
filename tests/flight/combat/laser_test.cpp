#include "support/range.hpp"
#include "twinwake/flight/senses.hpp"

#include <doctest/doctest.h>

namespace twinwake::flight {

using test::Range;

namespace {

/// Seat 0 holds the trigger, with seat 1 in its sights and facing away.
Range shootingAtSeat(Laser laser, storage::RuleSet set = storage::RuleSet::Classic,
                     int distance = 1000) {
    Range range{set};
    range.seat({}, forward, {.lasers = frontAndRear(laser)});
    range.seat(vectorOf(0, 0, distance));
    range.controls[0].buttons = {Button::Fire};
    return range;
}

} // namespace

TEST_CASE("each laser has the original's damage, cadence and endurance") {
    struct Row {
        Laser laser;
        int damage, interval, shots;
    };
    for (const Row row :
         {Row{Laser::Pulse, 7, 5, 81}, {Laser::Beam, 7, 1, 35}, {Laser::Military, 11, 1, 35}}) {
        Range range = shootingAtSeat(row.laser);
        range.runUntil(EventKind::Hit);
        CHECK(range.last(EventKind::Hit).amount == Energy::of(row.damage));
        int shots = 1;
        while (range.runUntil(EventKind::LaserFired) == beats(row.interval))
            ++shots;
        CHECK(shots == row.shots);
        CHECK(range.runUntil(EventKind::LaserFired) == beats(8));
    }
}

TEST_CASE("the mining laser never overheats") {
    Range range = shootingAtSeat(Laser::Mining);
    range.run(beats(25 * 10));
    CHECK(range.count(EventKind::LaserFired) == 10);
    CHECK(range.last(EventKind::Hit).amount == Energy::of(25));
}

TEST_CASE("it takes 73 pulses to kill through one shield without recharge") {
    Range range = shootingAtSeat(Laser::Pulse);
    range.rules.common.rechargeInterval = seconds(1000);
    range.runUntil(EventKind::Destroyed);
    CHECK(range.world.seats[0].tally.hits == 73);
    CHECK(range.world.seats[1].shields[Shield::Front] == fullEnergy);
    CHECK(range.world.seats[0].shields[Shield::Aft] == fullEnergy);
}

TEST_CASE("the shield that faces the shooter takes the hit, whichever laser fires") {
    Range range;
    range.seat({}, -forward);
    range.seat(vectorOf(0, 0, 1000), -forward);
    range.tap(0, Button::RearView);
    range.tap(0, Button::Fire);
    CHECK(range.world.seats[1].shields[Shield::Front] == Energy::of(248));
    CHECK(range.world.seats[1].shields[Shield::Aft] == fullEnergy);
}

TEST_CASE("a view without a laser does not fire") {
    Range range;
    range.tap(range.seat(), Button::LeftView);
    range.tap(0, Button::Fire);
    CHECK(range.count(EventKind::LaserFired) == 0);
}

TEST_CASE("the target is a sphere of the victim's radius") {
    for (const auto& [offset, hit] : {std::pair{67, true}, {68, false}}) { // 95 / sqrt 2 is 67.2
        Range range;
        range.seat();
        range.seat(vectorOf(offset, -offset, 50'000));
        range.tap(0, Button::Fire);
        CHECK((range.count(EventKind::Hit) == 1) == hit);
    }
}

TEST_CASE("modern lasers fade with range") {
    const auto damageAt = [](int distance) {
        Range range = shootingAtSeat(Laser::Pulse, storage::RuleSet::Modern, distance);
        range.run(oneTick);
        return range.world.seats[0].tally.damageDealt;
    };
    const Weapon pulse = Range{storage::RuleSet::Modern}.rules.weapons[Laser::Pulse];
    const auto halfway = static_cast<int>((pulse.fadesFrom + pulse.range).whole() / 2);
    CHECK(damageAt(200) == pulse.seatDamage.whole());
    CHECK(damageAt(halfway) == pulse.seatDamage.whole() / 2);
    CHECK(damageAt(static_cast<int>(pulse.range.whole()) + 1) == 0);
}

TEST_CASE("a rock stops a beam only where there is cover") {
    for (const bool cover : {false, true}) {
        Range range = shootingAtSeat(Laser::Pulse);
        range.world.conditions.cover = cover;
        const Ship& rock = range.ship(ShipType::Asteroid, vectorOf(0, 0, 500));
        range.run(oneTick);
        CHECK(rock.energy == Energy::of(45));
        CHECK(range.world.seats[0].tally.hits == (cover ? 0 : 1));
    }
}

TEST_CASE("team-mates are safe unless friendly fire is on, and never score") {
    for (const bool friendlyFire : {false, true}) {
        Range range = shootingAtSeat(Laser::Pulse);
        range.world.seats[1].team = 0;
        range.world.conditions.friendlyFire = friendlyFire;
        range.run(oneTick);
        CHECK(range.count(EventKind::Hit) == (friendlyFire ? 1 : 0));
        CHECK(range.world.seats[0].tally.hits == 0);
    }
}

TEST_CASE("an ordinary ship dies when its energy goes below zero") {
    Range range;
    range.seat();
    range.ship(ShipType::Asteroid, vectorOf(0, 0, 1000)); // 60 energy: exactly four pulses
    range.controls[0].buttons = {Button::Fire};
    range.runUntil(EventKind::Destroyed);
    CHECK(range.count(EventKind::Hit) == 5);
    CHECK(range.runUntil(EventKind::ExplosionEnded) == beats(60));
    CHECK(range.last(EventKind::ExplosionEnded).other.seat == 0);
}

TEST_CASE("only a military laser harms the Constrictor") {
    for (const Laser laser : every<Laser>) {
        Range range;
        range.seat({}, forward, {.lasers = frontAndRear(laser)});
        const Ship& prey = range.ship(ShipType::Constrictor, vectorOf(0, 0, 1000));
        range.tap(0, Button::Fire);
        CHECK(prey.energy == Energy::of(laser == Laser::Military ? 247 : 252));
    }
}

TEST_CASE("shields mend from the energy banks, which each unit refills faster") {
    for (const auto& [unit, gain] :
         {std::pair{EnergyUnit::Standard, 1}, {EnergyUnit::Extra, 2}, {EnergyUnit::Naval, 3}}) {
        Range range;
        Seat& seat = range.world.seats[range.seat({}, forward, {.energyUnit = unit})];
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

} // namespace twinwake::flight
