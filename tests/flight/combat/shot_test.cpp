#include "support/range.hpp"
#include "twinwake/flight/gunnery.hpp"
#include "twinwake/flight/senses.hpp"

#include <doctest/doctest.h>

namespace twinwake::flight {
namespace {

const game::Content& armoury() {
    return test::withPack(R"(
        flight.side_mounts = 0.5
        steering.aim_help = 0.1
        [weapons]
        slug = { title = "Slug", damage = 10, speed = 200, range = 3000, fades_from = 3000 }
        drill = { title = "Drill", damage = 8, interval_beats = 1, build_up_beats = 6 }
        spear = { title = "Spear", damage = 50, wind_up_beats = 12 }
        tern = { like = "slug", title = "Tern", speed = 100, homing = 0.05 }
        [weapons.pots]
        like = "slug"
        title = "Pots"
        mines = { damage = 40, reach = 150, interval_beats = 1, arming_beats = 6, life_beats = 90 }
    )");
}

/// Seat 0 is at the origin with a weapon, and seat 1 is its target.
struct Butts : test::Range {
    Butts(std::string_view weapon, const Vector& place, const Direction& way = forward,
          int speed = 0)
        : Range{armoury()} {
        seat({}, forward, armedWith(weapon));
        seat(place, way);
        target().speed = Speed::of(speed);
    }

    Ship& target() { return world.shipOf(1); }
    [[nodiscard]] const Weapon& weapon() const { return rules.weapons[*world.seats[0].weapon()]; }

    int damageOfOneShot() {
        tap(0, Button::Fire);
        run(seconds(3));
        return world.seats[1].tally.damageTaken;
    }
};

} // namespace

TEST_CASE("a shot takes time to arrive, hits once, and goes no further than its range") {
    Butts butts{"slug", vectorOf(0, 0, 2'100)};
    butts.tap(0, Button::Fire);
    CHECK(butts.count(EventKind::ShotFired) == 1);
    CHECK(abs(butts.runUntil(EventKind::Hit) - beats(10)) <= Ticks{4});
    CHECK(butts.last(EventKind::Hit).shield == Shield::Aft);
    CHECK(butts.world.shots.empty());

    for (const int distance : {2'950, 3'300}) {
        Butts distant{"slug", vectorOf(0, 0, distance)};
        CHECK(inRange({}, distant.target(), distant.weapon()) == (distance < 3'000));
        CHECK(distant.damageOfOneShot() == (distance < 3'000 ? 10 : 0));
        CHECK(distant.world.shots.empty());
    }
}

TEST_CASE("a shot at the lead point hits whatever holds its course") {
    Random random = Random::stream(11);
    for (int trial = 0; trial < 100; ++trial) {
        const Vector place = random.direction() * Length::of(2'000);
        Butts butts{"slug", place, random.direction(), 40};
        const Vector lead = leadPoint({}, butts.target(), butts.weapon());
        butts.world.shipOf(0).pose.orientation = facing(directionOf(lead));
        CHECK(butts.damageOfOneShot() == 10);
    }
    CHECK(Butts{"slug", vectorOf(0, 0, 2'000), rightward, 40}.damageOfOneShot() == 0);
}

TEST_CASE("a target that is running can be out of range though it is nearer than that") {
    Butts butts{"slug", vectorOf(0, 0, 2'600), forward, 40};
    CHECK_FALSE(inRange({}, butts.target(), butts.weapon()));
    CHECK(butts.damageOfOneShot() == 0);
}

TEST_CASE("a rock stops a shot") {
    Butts butts{"slug", vectorOf(0, 0, 2'000)};
    butts.ship("reef_rock", vectorOf(0, 0, 1'000));
    CHECK(butts.damageOfOneShot() == 0);
    CHECK(butts.last(EventKind::ShotBurst).other.family == Family::Rock);
}

TEST_CASE("aim help bends a shot by as much as the seat has asked for") {
    const auto damageWith = [](std::uint8_t help) {
        Butts butts{"slug", vectorOf(160, 0, 2'000)}; // 0.08 off.
        butts.controls[0].aimHelp = help;
        return butts.damageOfOneShot();
    };
    CHECK(damageWith(0) == 0);
    CHECK(damageWith(70) == 0);
    CHECK(damageWith(90) == 10);
}

TEST_CASE("a rear mount does its share of the damage") {
    Butts butts{"slug", vectorOf(0, 0, -1'000)};
    butts.tap(0, Button::RearView);
    CHECK(butts.damageOfOneShot() == 5);
}

TEST_CASE("a beam bites deeper while it is held on, and a slip starts it afresh") {
    Butts butts{"drill", vectorOf(0, 0, 1'000)};
    const auto nextBite = [&] {
        butts.runUntil(EventKind::Hit);
        return as<double>(butts.last(EventKind::Hit).amount);
    };
    butts.controls[0].buttons = {Button::Fire};
    for (const int bite : {2, 3, 4, 5, 6, 7, 8, 8})
        CHECK(nextBite() == doctest::Approx(bite));
    butts.target().pose.position.x = Length::of(500);
    butts.run(beats(3));
    butts.target().pose.position.x = {};
    CHECK(nextBite() == doctest::Approx(2));
}

TEST_CASE("a lance must be wound up in plain view, and letting go unwinds it") {
    Butts butts{"spear", vectorOf(0, 0, 1'000)};
    butts.controls[0].buttons = {Button::Fire};
    butts.run(beats(11));
    butts.controls[0].buttons = {};
    butts.run(oneTick);
    butts.controls[0].buttons = {Button::Fire};
    CHECK(butts.runUntil(EventKind::Hit) == beats(12) + oneTick);
    CHECK(butts.count(EventKind::WindingUp) == 2);
}

TEST_CASE("a seeker finds a target that is off the sights, unless a burn takes it") {
    CHECK(Butts{"tern", vectorOf(500, 0, 1'800), upward, 20}.damageOfOneShot() == 10);

    Butts butts{"tern", vectorOf(0, 0, 700), forward, 30};
    butts.run(seconds(2));
    butts.tap(1, Button::Burn);
    CHECK(butts.damageOfOneShot() == 0);
    CHECK(butts.count(EventKind::ShotBurst) == 1);
}

TEST_CASE("a mine waits where it was laid, for an enemy that comes within its reach") {
    const auto damageAt = [](int aside) {
        Butts butts{"pots", vectorOf(aside, 0, -900), forward, 30};
        butts.world.shipOf(0).speed = Speed::of(30);
        const int damage = butts.damageOfOneShot();
        CHECK(butts.world.seats[0].tally.damageTaken == 0);
        return damage;
    };
    CHECK(damageAt(200) == 40);
    CHECK(damageAt(300) == 0);
}

TEST_CASE("a seat that has too much in flight loses its own oldest") {
    Butts butts{"pots", vectorOf(5'000, 0, 0)};
    butts.world.seats[1].loadout = butts.armedWith("pots");
    butts.tap(1, Button::Fire);
    butts.controls[0].buttons = {Button::Fire};
    butts.run(seconds(3));
    CHECK(std::ranges::count(butts.world.shots, 1, &Shot::seat) == 1);
    CHECK(butts.world.shots.size() <= maxShotsEach + 1);
}

TEST_CASE("holding fire after a launch does not shoot the missile down") {
    for (const game::Content* content : {&test::standard(), &test::classic()}) {
        test::Range range{*content};
        range.seat();
        range.seat(vectorOf(0, 0, 3'500));
        range.tap(0, Button::FireMissile);
        range.tap(0, Button::FireMissile);
        range.controls[0].buttons = {Button::Fire};
        range.run(seconds(6));
        CHECK(range.world.seats[0].tally.missileHits == 1);
        CHECK(range.world.seats[0].tally.kills == 0);
    }
}

} // namespace twinwake::flight
