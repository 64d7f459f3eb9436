#include "support/content.hpp"
#include "twinwake/flight/damage.hpp"
#include "twinwake/flight/senses.hpp"
#include "twinwake/game/duel.hpp"

#include <doctest/doctest.h>

namespace twinwake::game {
namespace {

using flight::Button;

Duel playedOut(const DuelSetup& setup, const Content& content, const flight::SeatControls& held) {
    Duel duel = start(setup, content);
    flight::Events events;
    while (!duel.outcome) {
        events.clear();
        step(duel, held, content, events);
    }
    return duel;
}

Length leastClearance(const flight::World& world, const flight::Rules& rules) {
    Length least{INT64_MAX};
    for (const flight::Seat& seat : world.seats) {
        const Vector& place = world.shipOf(seat).pose.position;
        for (const flight::Ship& ship : world.ships) {
            const flight::Sphere part = nearestPart(ship, place, rules);
            if (!ship.seat) least = std::min(least, length(part.centre - place) - part.radius);
        }
    }
    return least;
}

constexpr flight::Controls rearGunner{.buttons = {Button::RearView, Button::Fire}};

} // namespace

TEST_CASE("a classic duel starts back to back, 256 apart") {
    const Duel duel = start(defaultDuel(test::standard(), 1), test::classic());
    for (const flight::SeatIndex seat : std::array<flight::SeatIndex, 2>{0, 1}) {
        const Pose other =
            seenFrom(duel.world.shipOf(seat).pose, duel.world.shipOf(seat == 0 ? 1 : 0).pose);
        CHECK(within(other.position - vectorOf(0, 0, -256), Length::of(1, 100)));
        CHECK(other.orientation.roof.y > Ratio::of(9999, 10000));
    }
}

TEST_CASE("a standard start is mirrored, varied and beyond weapon range") {
    Length previous;
    for (std::uint64_t seed = 0; seed < 50; ++seed) {
        const Duel duel = start(defaultDuel(test::standard(), seed), test::standard());
        const Pose& first = duel.world.shipOf(0).pose;
        const Pose& second = duel.world.shipOf(1).pose;
        const Vector seen = seenFrom(first, second.position);
        CHECK(within(seen - seenFrom(second, first.position), Length::of(1, 10)));
        for (const flight::Weapon& weapon : test::standard().flight.weapons)
            CHECK(length(seen) > weapon.range);
        CHECK(std::exchange(previous, seen.x) != seen.x);
    }
}

TEST_CASE("a hit target wins the round, after the countdown, and the loser explodes") {
    DuelSetup setup = defaultDuel(test::standard(), 1);
    setup.entrants[1].hitsToWin = 10;
    const Duel duel = playedOut(setup, test::classic(), {rearGunner, rearGunner});
    CHECK(won(duel, 1));
    CHECK(duel.outcome->ending == Ending::Hits);
    CHECK(duel.outcome->tick == seconds(3) + beats(9 * 5) + oneTick);
    CHECK(duel.world.shipOf(0).life == flight::Life::Exploding);
    CHECK(duel.world.shipOf(1).flying());
}

TEST_CASE("a dead heat is a draw") {
    DuelSetup setup = defaultDuel(test::standard(), 1);
    SUBCASE("to the death") {}
    SUBCASE("on hits") {
        setup.entrants[0].hitsToWin = setup.entrants[1].hitsToWin = 10;
    }
    const Duel duel = playedOut(setup, test::classic(), {rearGunner, rearGunner});
    CHECK_FALSE(duel.outcome->winningTeam);
    CHECK(duel.outcome->ending != Ending::Time);
}

TEST_CASE("a stalemate ends: by the clock in classic, by the boundary in standard") {
    const Duel classic = playedOut(defaultDuel(test::standard(), 1), test::classic(), {});
    CHECK(classic.outcome->ending == Ending::Time);
    CHECK(classic.outcome->tick == seconds(3 + 600));
    CHECK(playedOut(defaultDuel(test::standard(), 1), test::standard(), {}).outcome->ending ==
          Ending::Boundary);
}

TEST_CASE("a team wins together, even its fallen") {
    DuelSetup setup = defaultDuel(test::standard(), 1, 4);
    setup.entrants[1].team = 0;
    setup.entrants[3].team = 2;
    Duel duel = start(setup, test::standard());
    flight::Events events;
    for (const flight::SeatIndex lost : std::array<flight::SeatIndex, 3>{0, 2, 3}) {
        CHECK_FALSE(duel.outcome);
        duel.world.shipOf(lost).life = flight::Life::Gone;
        step(duel, {}, test::standard(), events);
    }
    CHECK(won(duel, 0));
    CHECK(won(duel, 1));
    CHECK_FALSE(won(duel, 2));
}

TEST_CASE("no arena starts a seat on top of an obstacle") {
    for (const Content* content : {&test::classic(), &test::standard()}) {
        for (const Arena& arena : content->arena.arenas) {
            DuelSetup setup = defaultDuel(*content, 5, 4);
            setup.arena = content->arena.arenas.refTo(arena);
            const flight::World world = start(setup, *content).world;
            CAPTURE(arena.id);
            CHECK((world.ships.size() > 4) == (arena.id != "roads"));
            CHECK(leastClearance(world, content->flight) > Length::of(500));
        }
    }
}

TEST_CASE("a mode that respawns gives each seat its lives, and counts the time out") {
    const Content& content =
        test::withPack("[modes.two_lives]\nlike = 'last_ship'\nrespawns = true\nlives = 2");
    DuelSetup setup = defaultDuel(content, 1);
    setup.mode = test::ref<PlayMode>("two_lives", content);
    Duel duel = start(setup, content);
    flight::Events events;
    const auto sinkAndWait = [&] {
        land(duel.world, content.flight, {.victim = duel.world.seats[1].ship, .fatal = true},
             events);
        for (int tick = 0; tick < 5 * ticksPerSecond; ++tick)
            step(duel, {}, content, events);
    };
    sinkAndWait();
    CHECK_FALSE(duel.outcome);
    CHECK(duel.world.shipOf(1).flying());
    CHECK(duel.berths[0].out == Ticks{});
    CHECK(duel.berths[1].out == seconds(2));
    sinkAndWait();
    CHECK(won(duel, 0));
}

TEST_CASE("a set-up that cannot be started says why") {
    const Content& content = test::standard();
    DuelSetup setup = defaultDuel(content, 1);
    CHECK_FALSE(faultIn(setup, content));
    setup.entrants[1].number = 0;
    CHECK(faultIn(setup, content) == "two of its entrants have the same number");
    setup.entrants.clear();
    CHECK(faultIn(setup, content) == "it has no seats");
    setup.mode = test::ref<PlayMode>("invasion");
    CHECK(faultIn(setup, content) == "\"invasion\" is not a versus mode");
}

TEST_CASE("an arena that would leave no slot for a missile is a fault") {
    const std::string heap = "{ spawns = [{ hull = 'cobble' }], count = 30, furthest = 900 }";
    CHECK(test::faultsOf("[arenas.roads]\nscatter = [" + heap + "]").empty());
    CHECK(test::faultsOf("[arenas.roads]\nscatter = [" + heap + ", " + heap + "]")
              .find("at most 52") != std::string::npos);
}

} // namespace twinwake::game
