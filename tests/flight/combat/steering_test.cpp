#include "support/range.hpp"
#include "twinwake/flight/helm.hpp"
#include "twinwake/flight/senses.hpp"

#include <doctest/doctest.h>

#include <cmath>

namespace twinwake::flight {
namespace {

/// The nose after ten beats, of a ship that pitches 0.1 a beat at any speed.
Direction noseAfter(const Controls& controls) {
    test::Range range{test::withPack(R"(
        agility = { at_rest = 1, at_top_speed = 1 }
        steering = { yaw = 0.5, sideways = 1, levelling = 0 }
        hulls.coble.seat.pitch_rate = 0.1
    )")};
    range.controls[range.seat()] = controls;
    range.run(beats(10));
    return range.world.shipOf(0).pose.orientation.nose;
}

} // namespace

TEST_CASE("full steering yaws more slowly than it pitches") {
    CHECK(as<double>(noseAfter({.pitch = fullDeflection}).y) ==
          doctest::Approx(std::sin(1)).epsilon(0.001));
    CHECK(as<double>(noseAfter({.yaw = fullDeflection}).x) ==
          doctest::Approx(std::sin(0.5)).epsilon(0.001));
}

TEST_CASE("simple steering takes the nose where the stick points, no faster for two keys") {
    const Direction left = noseAfter({.roll = -fullDeflection, .simpleSteering = true});
    CHECK(as<double>(left.x) == doctest::Approx(-std::sin(1)).epsilon(0.001));
    const Direction both =
        noseAfter({.roll = fullDeflection, .pitch = fullDeflection, .simpleSteering = true});
    CHECK(as<double>(both.z) == doctest::Approx(std::cos(1)).epsilon(0.01));
    CHECK(as<double>(both.x) == doctest::Approx(as<double>(both.y)).epsilon(0.01));
}

TEST_CASE("simple steering banks into a turn, and comes level when the stick is let go") {
    test::Range range{test::standard()};
    Ship& ship = range.world.shipOf(range.seat());
    roll(ship.pose.orientation, turnOf(degrees(60)));
    range.controls[0].simpleSteering = true;
    range.run(seconds(12));
    CHECK(as<double>(ship.pose.orientation.roof.y) > 0.999);
    range.controls[0].roll = fullDeflection;
    range.run(seconds(1));
    CHECK(as<double>(range.world.seats[0].bank) > 0.99);
}

TEST_CASE(
    "four keys, pressed towards a target and a fifth of a second late, find it from anywhere") {
    Random random = Random::stream(5);
    for (int trial = 0; trial < 100; ++trial) {
        test::Range range{test::standard()};
        Ship& ship = range.world.shipOf(range.seat());
        ship.speed = range.rules.hulls[ship.hull].seat.topSpeed;
        const Vector target = random.direction() * Length::of(6'000);
        const auto key = [](Ratio off) -> Deflection {
            if (abs(off) < Ratio::of(1, 6)) return 0;
            return off > Ratio{} ? fullDeflection : -fullDeflection;
        };
        Direction seen;
        for (int look = 0; look < 20 && seen.z < Ratio::of(95, 100); ++look) {
            seen = directionOf(seenFrom(ship.pose, target));
            range.controls[0] = {.roll = seen.z < Ratio{} && key(seen.x) == 0 ? fullDeflection
                                                                              : key(seen.x),
                                 .pitch = key(seen.y),
                                 .simpleSteering = true};
            range.run(beats(3));
        }
        CHECK(seen.z >= Ratio::of(95, 100));
    }
}

TEST_CASE("aim help keeps a follower astern at the stand-off, until it boosts") {
    test::Range range{test::withPack("steering.stand_off = 500")};
    Ship& follower = range.world.shipOf(range.seat());
    Ship& leader = range.world.shipOf(range.seat(vectorOf(0, 0, 1'500)));
    follower.speed = Speed::of(40);
    leader.speed = Speed::of(15);
    range.controls[0].aimHelp = 60;
    range.run(seconds(10));
    CHECK(as<double>(leader.pose.position.z - follower.pose.position.z) ==
          doctest::Approx(500).epsilon(0.1));
    CHECK(follower.speed == Speed::of(40));
    CHECK(range.count(EventKind::Bumped) == 0);

    range.controls[0].buttons = {Button::Boost};
    CHECK(range.runUntil(EventKind::Bumped, seconds(2)) < seconds(2));
}

TEST_CASE("two ships on a collision course pass if either has aim help") {
    const auto bumps = [](int offset, std::uint8_t first, std::uint8_t second) {
        test::Range range{test::standard()};
        range.world.shipOf(range.seat()).speed = Speed::of(40);
        range.world.shipOf(range.seat(vectorOf(offset, 0, 3'000), -forward)).speed = Speed::of(40);
        range.controls[0].aimHelp = first;
        range.controls[1].aimHelp = second;
        range.run(seconds(4));
        return range.count(EventKind::Bumped);
    };
    for (const int offset : {0, 5, -60}) {
        CAPTURE(offset);
        CHECK(bumps(offset, 0, 0) > 0);
        CHECK(bumps(offset, 60, 0) == 0);
        CHECK(bumps(offset, 60, 60) == 0);
    }
}

TEST_CASE("the edge turns back any hull, unhurt, whatever is held") {
    const Rules& rules = test::standard().flight;
    for (const Hull& hull : rules.hulls) {
        for (const Button held : {Button::Boost, Button::Drift}) {
            if (!hull.inDuels) continue;
            test::Range range{test::standard()};
            range.world.conditions.boundary = Length::of(4'000);
            Loadout loadout = rules.loadout;
            loadout.hull = rules.hulls.refTo(hull);
            Ship& ship = range.world.shipOf(range.seat(vectorOf(0, 0, 3'500), forward, loadout));
            ship.speed = hull.seat.topSpeed;
            range.controls[0].buttons = {held};
            range.run(seconds(6));
            CAPTURE(hull.id);
            CHECK(range.count(EventKind::TurnedBack) >= 1);
            CHECK(range.count(EventKind::Hit) == 0);
            CHECK(within(ship.pose.position, Length::of(4'300)));
        }
    }
}

} // namespace twinwake::flight
