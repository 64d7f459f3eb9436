#include "pilots/flown.hpp"
#include "twinwake/flight/senses.hpp"

#include <doctest/doctest.h>

namespace twinwake::flight {
namespace {

using test::Flown;

constexpr std::array flyingPilots{PilotKind::Classic, PilotKind::Rookie, PilotKind::Veteran,
                                  PilotKind::Ace};

/// Roll and pitch, with weapons that strike at once, in ships that turn best at middle speed.
const game::Content& wakeless() {
    return test::withPack(R"(
        wake.enabled = false
        steering.yaw = 0
        loadout.jammer = true
        flight = { acceleration = 1, side_mounts = 1 }
        agility = { at_rest = 0.25, best_speed = 0.5, at_top_speed = 0.8 }
        missile.damage = 130
        hulls.coble.seat = { pitch_rate = 0.07, shield = 260 }
        weapons.bolt = { speed = 0, girth = 0, interval_beats = 4, heat = 16 }
    )");
}

/// Changes everything about the second seat that does not show to a pilot.
World withSecretsChanged(World world, Random& random) {
    Seat& seat = world.seats[1];
    Ship& ship = world.shipOf(seat);
    world.random = ship.random = {random.next()};
    ship.pose.orientation = random.orientation();
    ship.speed = Speed::of(random.below(40));
    ship.energy = seat.shields[Shield::Front] = Energy::of(random.between(1, 255));
    seat.heat = Heat::of(random.below(255));
    seat.controls = {.roll = deflectionOf(random.fraction()), .buttons = {Button::Fire}};
    seat.loadout = {.missiles = random.below(4), .jammer = random.chance({1, 2})};
    seat.launcher = Launcher::Locked;
    return world;
}

} // namespace

TEST_CASE("the veteran has a still target in its sights within 150 beats, from any bearing") {
    Random random = Random::stream(7);
    for (std::uint64_t seed = 0; seed < 1'000; ++seed) {
        const std::array awkward{-forward, rightward, -rightward, upward, -upward};
        const Direction bearing = seed < 50 ? awkward[seed % awkward.size()] : random.direction();
        Flown range{PilotKind::Veteran, test::classic(), seed};
        range.seat(bearing * random.between(Length::of(500), Length::of(9'000)));
        range.own().speed = Speed::of(seed % 2 == 0 ? 1 : 20);
        CAPTURE(seed);
        CHECK(range.flyUntil(beats(150),
                             [&] { return inSights(range.world, 0, range.rules) != nullptr; }));
    }
}

TEST_CASE("no pilot reads anything of an enemy but where it is") {
    for (const PilotKind kind : namedPilots) {
        Flown range{kind, test::standard()};
        range.seat(vectorOf(900, 400, 3'000), -forward);
        const auto enemy = makePilot(PilotKind::Veteran, Random::stream(2));
        const auto twin = makePilot(kind, Random::stream(1));
        Random random = Random::stream(3);
        int differences = 0;
        for (int tick = 0; tick < 3'000; ++tick) {
            range.controls[0] = range.pilot->fly(range.world, 0, range.rules);
            range.controls[1] = enemy->fly(range.world, 1, range.rules);
            if (twin->fly(withSecretsChanged(range.world, random), 0, range.rules) !=
                range.controls[0])
                ++differences;
            range.run(oneTick);
        }
        CHECK(differences == 0);
    }
}

TEST_CASE("pilots steer round a rock or a tower that lies in their way") {
    for (const PilotKind kind : flyingPilots) {
        for (const game::Content* content : {&test::standard(), &test::classic()}) {
            for (const char* obstacle : {"cobble", "reef_rock", "lamp_tower"}) {
                Flown range{kind, *content};
                range.world.conditions.weaponsHeld = true;
                range.own().speed = Speed::of(40);
                range.ship(obstacle, vectorOf(0, 0, 2'500));
                range.seat(vectorOf(0, 0, 9'000));
                CAPTURE(nameOf(kind));
                CHECK(range.flyUntil(
                    seconds(30), [&] { return range.own().pose.position.z > Length::of(3'000); }));
                CHECK(range.count(EventKind::Bumped) == 0);
            }
        }
    }
}

TEST_CASE("pilots will not follow an enemy over a boundary that does not turn them back") {
    for (const PilotKind kind : flyingPilots) {
        Flown range{kind, test::withPack("steering.edge_turn = 0")};
        range.world.conditions.boundary = Length::of(4'000);
        range.world.conditions.harmless = true;
        range.seat(vectorOf(0, 0, 9'000));
        CHECK_FALSE(range.flyUntil(
            seconds(30), [&] { return !within(range.own().pose.position, Length::of(4'000)); }));
    }
}

TEST_CASE("pilots hold their fire while a bystander is in line") {
    for (const PilotKind kind : flyingPilots) {
        Flown range{kind, test::classic()};
        range.seat(vectorOf(0, 0, 3'000));
        Ship& trader = range.ship("lugger", vectorOf(0, 0, 5'000));
        range.fly(seconds(1));
        CHECK(range.count(EventKind::InstantShotFired) == 0);
        remove(trader);
        range.fly(seconds(1));
        CHECK(range.count(EventKind::InstantShotFired) > 0);
    }
}

TEST_CASE("the veteran shoots down a pirate under either rule set") {
    for (const game::Content* content : {&test::standard(), &test::classic()}) {
        Flown range{PilotKind::Veteran, *content};
        Ship& pirate = range.ship("grapnel", vectorOf(2'000, 0, -4'000));
        pirate.mind.thinking = true;
        pirate.mind.aggression = fullAggression;
        CHECK(range.flyUntil(seconds(90), [&] { return nearestEnemy(range.world, 0) == nullptr; }));
        CHECK(range.own().flying());
    }
}

TEST_CASE("the veteran spends energy on the jammer unless a shield can better afford the missile") {
    const auto burstsWith = [](int energy, int shield) {
        Flown range{PilotKind::Veteran, wakeless()};
        range.own().energy = Energy::of(energy);
        range.world.seats[0].shields[Shield::Aft] = Energy::of(shield);
        range.incoming(vectorOf(0, 0, -2'500));
        range.fly(seconds(8));
        return range.count(EventKind::JammerStarted);
    };
    CHECK(burstsWith(255, 255) == 1);
    CHECK(burstsWith(100, 20) == 1);
    CHECK(burstsWith(100, 255) == 0);
}

TEST_CASE("without wakes, the ace shoots missiles down, ahead or astern") {
    int shotDown = 0;
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        Flown range{PilotKind::Ace, wakeless(), seed};
        range.own().speed = Speed::of(20);
        range.incoming(vectorOf(200, 300, seed % 2 == 0 ? 3'000 : -2'500));
        range.fly(seconds(8));
        if (range.last(EventKind::Destroyed).cause == Cause::Gunfire) ++shotDown;
    }
    CHECK(shotDown >= 15);
}

TEST_CASE(
    "without wakes, the ace meets an attack with its stronger shield, and the weapon at that end") {
    const auto viewWith = [](int front) {
        Flown range{PilotKind::Ace, wakeless()};
        range.world.seats[0].shields[Shield::Front] = Energy::of(front);
        range.world.shipOf(range.seat(vectorOf(0, 1'700, 300), -upward)).speed = Speed::of(10);
        range.flyUntil(seconds(10), [&] { return range.world.seats[0].tally.hits > 0; });
        CHECK(range.world.seats[0].tally.hits > 0);
        return range.world.seats[0].view;
    };
    CHECK(viewWith(255) == View::Front);
    CHECK(viewWith(10) == View::Rear);
}

TEST_CASE("without wakes, the ace breaks off to cool its weapon, where the veteran presses on") {
    const auto breaksOff = [](PilotKind kind) {
        Flown range{kind, wakeless()};
        range.own().speed = Speed::of(20);
        range.world.seats[0].heat = fullHeat;
        range.world.shipOf(range.seat(vectorOf(0, 0, 2'000), -forward)).speed = Speed::of(10);
        range.fly(seconds(2));
        return range.own().pose.orientation.nose.z < unity / 2;
    };
    CHECK(breaksOff(PilotKind::Ace));
    CHECK_FALSE(breaksOff(PilotKind::Veteran));
}

TEST_CASE("an ace answers a missile astern with a burn, and rides and drifts in a fight") {
    Flown range{PilotKind::Ace, test::standard()};
    range.own().speed = Speed::of(30);
    range.fly(seconds(3));
    range.ship("missile", range.own().pose.position - vectorOf(0, 0, 2'500)).target =
        range.own().handle;
    range.fly(seconds(8));
    CHECK(range.last(EventKind::Destroyed).cause == Cause::Burn);

    range.seat(range.own().pose.position + vectorOf(0, 0, 3'000), -forward);
    range.world.conditions.boundary = Length::of(20'000);
    const auto enemy = makePilot(PilotKind::Ace, Random::stream(2));
    Moves made;
    range.flyUntil(seconds(90), [&] {
        range.controls[1] = enemy->fly(range.world, 1, range.rules);
        made = made | range.own().moves;
        return false;
    });
    CHECK(made.has(Move::Ride));
    CHECK(made.has(Move::Drift));
}

TEST_CASE("a missile fired point blank flies past before it arms, under the standard rules") {
    Flown range{PilotKind::Idle, test::standard()};
    range.incoming(vectorOf(0, 0, 200));
    CHECK(range.runUntil(EventKind::Hit, seconds(5)) >= range.rules.missile.arming);
}

} // namespace twinwake::flight
