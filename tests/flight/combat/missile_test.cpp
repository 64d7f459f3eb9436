#include "support/range.hpp"
#include "twinwake/flight/senses.hpp"

#include <doctest/doctest.h>

namespace twinwake::flight {

using test::Range;

namespace {

Range faceToFace() {
    Range range;
    range.seat();
    range.seat(vectorOf(0, 0, 4000), -forward);
    return range;
}

void lockAndLaunch(Range& range, SeatIndex seat) {
    range.tap(seat, Button::ArmMissile);
    range.tap(seat, Button::FireMissile);
}

} // namespace

TEST_CASE("a missile is armed, locks on what is nearest in the sights, and can be disarmed") {
    Range range;
    const Seat& seat = range.world.seats[range.seat()];
    range.tap(0, Button::FireMissile);
    CHECK(seat.launcher == Launcher::Armed);
    range.tap(0, Button::FireMissile);
    CHECK(range.last(EventKind::Refused).refusal == Refusal::NoLock);

    range.ship("pinnace", vectorOf(0, 0, 5000));
    const Ship& nearer = range.ship("gaff", vectorOf(0, 0, 3000));
    range.run(oneTick);
    CHECK(seat.lock == nearer.handle);
    range.tap(0, Button::DisarmMissile);
    CHECK(seat.launcher == Launcher::Safe);
    CHECK(seat.loadout.missiles == 3);
}

TEST_CASE("a missile crosses 4,000 in about 65 beats, does 250 damage and scores a hit") {
    Range range = faceToFace();
    lockAndLaunch(range, 0);
    CHECK(incomingMissile(range.world, 1) != nullptr);
    CHECK(std::abs(range.runUntil(EventKind::Hit) / beats(1) - 65) <= 3);
    CHECK(range.world.seats[1].shields[Shield::Front] == Energy::of(5));
    CHECK(range.world.seats[0].tally.hits == 1);
    CHECK(range.world.seats[0].loadout.missiles == 2);
}

TEST_CASE("a missile finds a still target on any bearing") {
    Random random{7};
    for (int i = 0; i < 40; ++i) {
        Range range = faceToFace();
        lockAndLaunch(range, 0);
        range.world.shipOf(1).pose.position =
            (i == 0 ? -forward : random.direction()) * Length::of(3000);
        CHECK(range.runUntil(EventKind::Hit) < seconds(30));
    }
}

TEST_CASE("the launcher jams only while its own missile is flying") {
    Range range = faceToFace();
    range.world.shipOf(0).pose.position.z -= Length::of(100);
    lockAndLaunch(range, 0);
    lockAndLaunch(range, 0);
    CHECK(range.last(EventKind::Refused).refusal == Refusal::Jammed);
    CHECK(range.world.seats[0].launcher == Launcher::Locked);
    CHECK(range.world.seats[0].loadout.missiles == 2);
    CHECK_FALSE(jammed(range.world, 1));
    range.runUntil(EventKind::Hit);
    CHECK_FALSE(jammed(range.world, 0));
}

TEST_CASE("a lock is dropped when its target is destroyed") {
    Range range;
    range.seat();
    range.ship("scrap", vectorOf(0, 0, 1000)).energy = {};
    range.tap(0, Button::ArmMissile);
    range.tap(0, Button::Fire);
    CHECK(range.count(EventKind::TargetLost) == 1);
    CHECK(range.world.seats[0].launcher == Launcher::Safe);
}

TEST_CASE("the jammer bursts every missile, its user's too, for 32 energy") {
    Range range = faceToFace();
    range.rules.common.rechargeInterval = seconds(1000);
    range.tap(0, Button::ArmMissile);
    lockAndLaunch(range, 1);
    range.tap(0, Button::FireMissile);
    CHECK(test::countFlying(range.world, range.rules.missile.hull) == 2);
    range.tap(1, Button::Jammer);
    CHECK(test::countFlying(range.world, range.rules.missile.hull) == 0);
    range.tap(1, Button::Jammer);
    CHECK(range.last(EventKind::Refused).refusal == Refusal::JammerRunning);
    range.run(beats(40));
    CHECK(range.world.shipOf(1).energy == Energy::of(255 - 32));
    CHECK(range.count(EventKind::Hit) == 0);
}

TEST_CASE("the jammer stops short of the last unit of energy") {
    Range range;
    range.rules.common.rechargeInterval = seconds(1000);
    range.world.shipOf(range.seat()).energy = Energy::of(5);
    range.tap(0, Button::Jammer);
    range.run(beats(5));
    CHECK(range.world.jammerLeft == Ticks{});
    CHECK(range.world.shipOf(0).energy == Energy::of(1));
}

TEST_CASE("any weapon hit destroys a missile, and scores nothing") {
    Range range = faceToFace();
    lockAndLaunch(range, 0);
    range.world.shipOf(0).pose.position.x = Length::of(1000);
    range.tap(1, Button::Fire);
    CHECK(test::countFlying(range.world, range.rules.missile.hull) == 0);
    CHECK(range.world.seats[1].tally.hits == 0);
}

TEST_CASE("the flare works once, on the small moths and missiles that are in sight") {
    Range range;
    range.world.seats[range.seat()].loadout.flare = true;
    range.seat(vectorOf(0, 900, 0));
    for (const char* hull : {"gaff", "lamp_tower", "great_moth", "cask"})
        range.ship(hull, vectorOf(0, 0, 6'000));
    range.ship("moth", vectorOf(0, 0, 7'100));
    const Ship& moth = range.ship("moth", vectorOf(0, 0, -6'900));
    const Ship& missile = range.ship("missile", vectorOf(3'000, 0, 0));
    range.tap(0, Button::Flare);
    CHECK(range.count(EventKind::Destroyed) == 2);
    CHECK((moth.fate == Cause::Flare && missile.fate == Cause::Flare));
    range.tap(0, Button::Flare);
    CHECK(range.last(EventKind::Refused).refusal == Refusal::NoFlare);
}

} // namespace twinwake::flight
