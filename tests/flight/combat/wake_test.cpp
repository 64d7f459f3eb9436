#include "support/range.hpp"
#include "twinwake/flight/senses.hpp"
#include "twinwake/flight/wakes.hpp"

#include <doctest/doctest.h>

#include <cmath>

namespace twinwake::flight {
namespace {

/// Round figures, so that what is expected can be worked out by hand.
const game::Content& roundWakes() {
    return test::withPack(R"(
        [wake]
        riding = 2
        to_begin = 15
        surge = 4
        warning_beats = 10
        fire_pace = 5
        twin_beats = 75
        twin_mending = 0.5
        traffic_moves = { times = 1, in = 1 }
        [hulls.coble]
        seat = { top_speed = 40, shield = 200 }
        [hulls.coble.wake]
        breadth = 200
        lasts_beats = 60
        charging = 0.25
        boost = 20
        boost_cost = 2
        drift_rate = 0.2
        drift_cost = 2
        burn = 100
    )");
}

/// Seat 0 flies along z at 30, and seat 1 keeps station on it.
struct Convoy : test::Range {
    explicit Convoy(const Vector& station = vectorOf(0, 0, -600)) : Range{roundWakes()} {
        seat();
        seat(station);
        leader().speed = follower().speed = Speed::of(30);
        run(seconds(5));
        log.clear();
    }

    Ship& leader() { return world.shipOf(0); }
    Ship& follower() { return world.shipOf(1); }

    [[nodiscard]] int began(Move move) const {
        return static_cast<int>(std::ranges::count_if(log, [move](const Event& event) {
            return event.kind == EventKind::MoveBegan && event.move == move;
        }));
    }
};

/// Seat 0 flies along z at 30, and so does a coble without a seat.
struct Raid : test::Range {
    Raid(const Vector& place, Role role) : Range{roundWakes()}, raider{joined(place)} {
        world.conditions.harmless = true;
        raider.mind.roles = {role};
        raider.mind.aggression = fullAggression;
        raider.speed = world.shipOf(0).speed = Speed::of(30);
    }

    void holdCourse(Ticks span) {
        for (; span > Ticks{}; span -= oneTick) {
            raider.mind.pitch = raider.mind.roll = {};
            run(oneTick);
        }
    }

    Ship& raider;

private:
    Ship& joined(const Vector& place) {
        seat();
        return awake("coble", place, forward);
    }
};

} // namespace

TEST_CASE("a wake can be ridden within its breadth, and for as far back as it lasts") {
    const auto rides = [](int aside, int behind) {
        return Convoy{vectorOf(aside, 0, -behind)}.follower().does(Move::Ride);
    };
    CHECK(rides(0, 600));
    CHECK(rides(190, 600));
    CHECK_FALSE(rides(210, 600));
    CHECK(rides(0, 60 * 30 - 50));
    CHECK_FALSE(rides(0, 60 * 30 + 350));
    CHECK_FALSE(rides(150, -10));
}

TEST_CASE("charge comes slowly alone, and quickly in another's wake") {
    Convoy convoy;
    convoy.leader().charge = convoy.follower().charge = {};
    convoy.run(beats(40));
    CHECK(convoy.leader().charge == Charge::of(10));
    CHECK(convoy.follower().charge == Charge::of(90));
    CHECK(riderOf(convoy.world, convoy.leader()) == &convoy.follower());
    convoy.run(beats(20));
    CHECK(convoy.follower().charge == fullCharge);
    CHECK(convoy.count(EventKind::ChargeFull) == 1);
}

TEST_CASE("a wake is not ridden against the way that it was laid") {
    Convoy convoy;
    convoy.follower().pose.orientation = facing(-forward);
    convoy.run(beats(2));
    CHECK_FALSE(convoy.follower().does(Move::Ride));
}

TEST_CASE("a ship does not ride its own wake") {
    test::Range range{roundWakes()};
    range.world.shipOf(range.seat()).speed = Speed::of(15);
    range.controls[0].pitch = fullDeflection;
    range.run(seconds(15));
    CHECK(range.world.seats[0].tally.riding == Ticks{});
}

TEST_CASE("holding faster boosts only from top speed, and only while the charge lasts") {
    Convoy convoy{vectorOf(5'000, 0, 0)};
    convoy.controls[0].throttle = fullDeflection;
    convoy.run(beats(2));
    CHECK(convoy.began(Move::Boost) == 0);
    convoy.runUntil(EventKind::MoveBegan);
    convoy.run(beats(5));
    CHECK(convoy.leader().speed == Speed::of(60));
    CHECK(as<double>(convoy.runUntil(EventKind::MoveEnded)) ==
          doctest::Approx(45 * 8).epsilon(0.01));
    convoy.run(beats(11));
    CHECK(convoy.leader().speed == Speed::of(40));

    // With a third of a charge, it takes a fresh press.
    convoy.leader().charge = Charge::of(33);
    convoy.run(beats(1));
    CHECK_FALSE(convoy.leader().does(Move::Boost));
    convoy.controls[0].throttle = 0;
    convoy.run(oneTick);
    convoy.controls[0].throttle = fullDeflection;
    convoy.run(oneTick);
    CHECK(convoy.leader().does(Move::Boost));
}

TEST_CASE("holding slower in a hard turn drifts: the course is kept while the nose swings") {
    Convoy convoy{vectorOf(5'000, 0, 0)};
    Ship& ship = convoy.leader();
    const Vector from = ship.pose.position;
    convoy.controls[0] = {.pitch = fullDeflection, .throttle = -fullDeflection};
    convoy.run(beats(8));
    convoy.controls[0].pitch = 0;
    convoy.run(beats(2));
    CHECK(convoy.began(Move::Drift) == 1);
    CHECK(as<double>(ship.pose.orientation.nose.z) == doctest::Approx(std::cos(1.6)).epsilon(0.01));
    CHECK(within(ship.pose.position - from - vectorOf(0, 0, 300), Length::of(1)));
    CHECK(ship.charge == Charge::of(80));

    convoy.controls[0] = {};
    convoy.run(seconds(2));
    CHECK(velocityOf(ship) == ship.pose.orientation.nose * Length::of(30));
}

TEST_CASE("holding slower without a hard turn only brakes") {
    Convoy convoy;
    convoy.controls[1] = {.pitch = 60, .throttle = -fullDeflection};
    convoy.run(seconds(3));
    CHECK(convoy.began(Move::Drift) == 0);
    CHECK(convoy.follower().speed == slowestSeatSpeed);
}

TEST_CASE("a burn warns, runs back along the wake, and hurts a rider once") {
    for (const Button key : {Button::Burn, Button::Jammer}) {
        Convoy convoy{vectorOf(0, 0, -1'200)};
        convoy.tap(0, key);
        CHECK(convoy.began(Move::Burn) == 1);
        CHECK(convoy.leader().charge < Charge::of(1));
        CHECK(burnThreatening(convoy.world, 1, convoy.rules) != nullptr);
        CHECK(abs(convoy.runUntil(EventKind::BurnLit) - beats(10)) <= Ticks{4});
        // The rider is 40 beats back, and the fire goes five times as fast.
        CHECK(abs(convoy.runUntil(EventKind::Hit) - beats(8)) <= Ticks{4});
        CHECK(convoy.last(EventKind::Hit).cause == Cause::Burn);
        convoy.run(seconds(2));
        CHECK(convoy.world.seats[1].tally.damageTaken == 100);
        CHECK_FALSE(convoy.leader().does(Move::Burn));
    }
}

TEST_CASE("a burn spares an ally, and a rider who leaves at the warning") {
    Convoy allies;
    allies.world.seats[1].team = 0;
    Convoy wary;
    wary.controls[1].pitch = fullDeflection;
    for (Convoy* convoy : {&allies, &wary}) {
        convoy->tap(0, Button::Burn);
        convoy->run(seconds(2));
        CHECK(convoy->count(EventKind::BurnLit) == 1);
        CHECK(convoy->count(EventKind::Hit) == 0);
    }
}

TEST_CASE("a burn needs a full charge, and says so") {
    Convoy convoy;
    convoy.leader().charge = Charge::of(90);
    convoy.tap(0, Button::Jammer);
    CHECK(convoy.began(Move::Burn) == 0);
    CHECK(convoy.last(EventKind::Refused).refusal == Refusal::NoCharge);
}

TEST_CASE("a burn destroys a missile that follows") {
    Convoy convoy{vectorOf(5'000, 0, 0)};
    convoy.ship("missile", convoy.leader().pose.position - vectorOf(0, 300, 1'700)).target =
        convoy.leader().handle;
    convoy.tap(0, Button::Burn);
    convoy.run(seconds(6));
    CHECK(convoy.last(EventKind::Destroyed).cause == Cause::Burn);
    CHECK(convoy.world.seats[0].tally.damageTaken == 0);
    CHECK(convoy.world.seats[0].tally.kills == 0);
}

TEST_CASE("allies are twinned once each has ridden the other, and then both charge and mend") {
    for (const int team : {0, 1}) {
        Convoy convoy{vectorOf(150, 0, -400)};
        convoy.world.seats[1].team = team;
        convoy.rules.common.rechargeInterval = seconds(1'000);
        CHECK_FALSE(convoy.follower().does(Move::Twin));
        convoy.follower().speed = Speed::of(40);
        convoy.leader().speed = Speed::of(20);
        convoy.run(beats(40));
        CHECK(convoy.began(Move::Twin) == (team == 0 ? 2 : 0));

        convoy.follower().charge = {};
        convoy.follower().energy = Energy::of(100);
        convoy.run(beats(10));
        CHECK(convoy.follower().energy == Energy::of(team == 0 ? 105 : 100));
        CHECK(convoy.follower().charge == Charge::of(team == 0 ? 45 : 5, 2));
    }
}

TEST_CASE("a lane can be ridden for good, but not by lying in it") {
    test::Range range{roundWakes()};
    const std::array places{vectorOf(0, 0, -100), vectorOf(0, 0, 20'000),
                            vectorOf(9'000, 0, 20'000)};
    REQUIRE(addLane(range.world, places, Length::of(300)));
    CHECK_FALSE(addLane(range.world, std::span{places}.first(1), Length::of(300)));
    Ship& ship = range.world.shipOf(range.seat(vectorOf(250, 0, 0)));
    range.run(seconds(20));
    CHECK_FALSE(ship.does(Move::Ride));
    ship.speed = Speed::of(30);
    range.run(beats(1));
    CHECK(ship.does(Move::Ride));
}

TEST_CASE("traffic has a wake if its hull says so, and burns it under an enemy") {
    test::Range range{roundWakes()};
    range.world.shipOf(range.seat(vectorOf(0, 0, -900))).speed = Speed::of(40);
    const Handle rock = range.ship("cobble", vectorOf(3'000, 0, 0)).handle;
    Ship& raider = range.awake("coble", {}, forward);
    raider.mind.roles.set(Role::Hostile);
    raider.mind.aggression = 0;
    raider.speed = Speed::of(40);
    raider.charge = fullCharge;
    range.run(seconds(4));
    CHECK(wakeOf(range.world, rock) == nullptr);
    CHECK(wakeOf(range.world, raider.handle) != nullptr);
    CHECK(range.count(EventKind::BurnLit) == 1);
}

TEST_CASE("traffic rides a wake, and charges as a seat would") {
    Raid raid{vectorOf(0, 0, -900), Role::Trader};
    raid.holdCourse(seconds(3));
    CHECK(raid.raider.does(Move::Ride));
    raid.raider.charge = {};
    raid.holdCourse(beats(16));
    CHECK(raid.raider.charge == Charge::of(36));
}

TEST_CASE("a charged raider boosts after a far enemy, until its charge is spent") {
    Raid raid{vectorOf(0, 0, -9'000), Role::Hostile};
    raid.raider.charge = fullCharge;
    const Speed top = raid.rules.hulls[raid.raider.hull].topSpeed;
    raid.run(beats(8));
    CHECK(raid.raider.does(Move::Boost));
    CHECK(raid.raider.speed == top + Speed::of(20));
    CHECK(raid.raider.charge == Charge::of(84));
    raid.run(beats(48));
    CHECK_FALSE(raid.raider.does(Move::Boost));
    CHECK(raid.raider.speed <= top);
}

TEST_CASE("a charged raider drifts round on an enemy close astern, and keeps its course") {
    Raid raid{vectorOf(0, 800, 1'500), Role::Hostile};
    raid.raider.charge = fullCharge;
    for (Ticks left = beats(8); left > Ticks{} && !raid.raider.does(Move::Drift); left -= oneTick)
        raid.run(oneTick);
    REQUIRE(raid.raider.does(Move::Drift));
    const Pose before = raid.raider.pose;
    raid.run(beats(6));
    const Direction travelled = directionOf(raid.raider.pose.position - before.position);
    CHECK(dot(travelled, before.orientation.nose) > Ratio::of(999, 1'000));
    const Ratio swung = dot(raid.raider.pose.orientation.nose, before.orientation.nose);
    CHECK(abs(swung - Ratio::of(362, 1'000)) < Ratio::of(1, 100)); // The cosine of 6 times 0.2.
}

TEST_CASE("two ships of one faction twin once each has ridden the other, and mend") {
    test::Range range{roundWakes()};
    Ship& first = range.awake("cutter", {}, forward);
    Ship& second = range.awake("cutter", vectorOf(50, 0, -500), forward);
    const auto fly = [&](int firstSpeed, int secondSpeed, Ticks span) {
        first.speed = Speed::of(firstSpeed);
        second.speed = Speed::of(secondSpeed);
        range.run(span);
    };
    fly(30, 30, seconds(3));
    CHECK(second.does(Move::Ride));
    CHECK_FALSE(second.does(Move::Twin));
    fly(15, 40, beats(48));
    CHECK(first.does(Move::Twin));
    CHECK(second.does(Move::Twin));
    first.energy = Energy::of(20);
    fly(30, 30, beats(8));
    CHECK(first.energy == Energy::of(25)); // Any ship mends by 1 in a think.
}

TEST_CASE("a lost ship's wake fades, and one that is moved leaves none across the gap") {
    Convoy convoy{vectorOf(5'000, 0, 0)};
    remove(convoy.follower());
    const Vector midway = convoy.leader().pose.position + vectorOf(0, 5'000, 0);
    convoy.leader().pose.position.y += Length::of(10'000);
    for (Ticks flown; flown < seconds(5); flown += oneTick) {
        convoy.run(oneTick);
        const Wake* wake = wakeOf(convoy.world, convoy.leader().handle);
        REQUIRE(wake != nullptr);
        CHECK_FALSE(nearestSpot(convoy.world, *wake, midway, Length::of(2'000)));
    }
    CHECK(convoy.world.wakes.size() == 1);
}

TEST_CASE("a move that is barred is not made") {
    Convoy convoy;
    convoy.world.seats[1].loadout.barred = {Move::Ride, Move::Boost, Move::Drift, Move::Burn};
    convoy.controls[1].buttons = {Button::Boost, Button::Drift, Button::Burn};
    convoy.run(seconds(1));
    CHECK_FALSE(convoy.follower().moves.any());
}

TEST_CASE("the classic rules have no wakes, moves, yaw or simple steering") {
    test::Range range;
    const Ship& ship = range.world.shipOf(range.seat());
    range.controls[0] = {.roll = fullDeflection,
                         .buttons = {Button::Boost, Button::Drift, Button::Burn},
                         .yaw = fullDeflection,
                         .simpleSteering = true};
    range.run(seconds(2));
    CHECK(range.world.wakes.empty());
    CHECK(range.log.empty());
    CHECK(as<double>(ship.pose.orientation.nose.z) == doctest::Approx(1));
}

} // namespace twinwake::flight
