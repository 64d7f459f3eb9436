#include "twinwake/flight/senses.hpp"
#include "twinwake/game/duel.hpp"
#include "twinwake/storage/rules_file.hpp"

#include <doctest/doctest.h>

namespace twinwake::game {
namespace {

using flight::Button;

const Rules& classicRules() {
    return storage::builtInRules(storage::RuleSet::Classic);
}

const Rules& modernRules() {
    return storage::builtInRules(storage::RuleSet::Modern);
}

Duel playedOut(const DuelSetup& setup, const Rules& rules, const flight::SeatControls& held) {
    Duel duel = start(setup, rules);
    flight::Events events;
    while (!duel.outcome) {
        events.clear();
        step(duel, held, rules, events);
    }
    return duel;
}

constexpr flight::Controls rearGunner{.buttons = {Button::RearView, Button::Fire}};

} // namespace

TEST_CASE("a classic duel starts back to back, 256 apart") {
    const Duel duel = start(defaultDuel(1), classicRules());
    for (const flight::SeatIndex seat : std::array<flight::SeatIndex, 2>{0, 1}) {
        const Pose other =
            seenFrom(duel.world.shipOf(seat).pose, duel.world.shipOf(seat == 0 ? 1 : 0).pose);
        CHECK(within(other.position - vectorOf(0, 0, -256), Length::of(1, 100)));
        CHECK(other.orientation.roof.y > Ratio::of(9999, 10000));
    }
}

TEST_CASE("a modern start is mirrored, varied and beyond laser range") {
    Length previous;
    for (std::uint64_t seed = 0; seed < 50; ++seed) {
        const Duel duel = start(defaultDuel(seed), modernRules());
        const Pose& first = duel.world.shipOf(0).pose;
        const Pose& second = duel.world.shipOf(1).pose;
        const Vector seen = seenFrom(first, second.position);
        CHECK(within(seen - seenFrom(second, first.position), Length::of(1, 10)));
        for (const flight::Weapon& laser : modernRules().flight.lasers)
            CHECK(length(seen) > laser.range);
        CHECK(std::exchange(previous, seen.x) != seen.x);
    }
}

TEST_CASE("a hit target wins the round, after the countdown, and the loser explodes") {
    DuelSetup setup = defaultDuel(1);
    setup.entrants[1].hitsToWin = 10;
    const Duel duel = playedOut(setup, classicRules(), {rearGunner, rearGunner});
    CHECK(won(duel, 1));
    CHECK(duel.outcome->ending == Ending::Hits);
    CHECK(duel.outcome->tick == seconds(3) + beats(9 * 5) + oneTick);
    CHECK(duel.world.shipOf(0).life == flight::Life::Exploding);
    CHECK(duel.world.shipOf(1).flying());
}

TEST_CASE("a dead heat is a draw") {
    DuelSetup setup = defaultDuel(1);
    SUBCASE("to the death") {}
    SUBCASE("on hits") {
        setup.entrants[0].hitsToWin = setup.entrants[1].hitsToWin = 10;
    }
    const Duel duel = playedOut(setup, classicRules(), {rearGunner, rearGunner});
    CHECK_FALSE(duel.outcome->winningTeam);
    CHECK(duel.outcome->ending != Ending::Time);
}

TEST_CASE("a stalemate ends: by the clock in classic, by the boundary in modern") {
    const Duel classic = playedOut(defaultDuel(1), classicRules(), {});
    CHECK(classic.outcome->ending == Ending::Time);
    CHECK(classic.outcome->tick == seconds(3 + 600));
    CHECK(playedOut(defaultDuel(1), modernRules(), {}).outcome->ending == Ending::Boundary);
}

TEST_CASE("a team wins together, even its fallen") {
    DuelSetup setup = defaultDuel(1, 4);
    setup.entrants[1].team = 0;
    setup.entrants[3].team = 2;
    Duel duel = start(setup, modernRules());
    flight::Events events;
    for (const flight::SeatIndex lost : std::array<flight::SeatIndex, 3>{0, 2, 3}) {
        CHECK_FALSE(duel.outcome);
        duel.world.shipOf(lost).life = flight::Life::Gone;
        step(duel, {}, modernRules(), events);
    }
    CHECK(won(duel, 0));
    CHECK(won(duel, 1));
    CHECK_FALSE(won(duel, 2));
}

TEST_CASE("no arena starts a seat on top of an obstacle") {
    for (const Rules* rules : {&classicRules(), &modernRules()}) {
        for (const Arena arena : {Arena::Asteroids, Arena::Station}) {
            DuelSetup setup = defaultDuel(5, 4);
            setup.arena = arena;
            const flight::World world = start(setup, *rules).world;
            for (const flight::Seat& seat : world.seats) {
                const Vector& place = world.shipOf(seat).pose.position;
                const auto* obstacle =
                    nearestTo(world, place, [](const flight::Ship& s) { return !s.seat; });
                REQUIRE(obstacle != nullptr);
                CHECK(length(obstacle->pose.position - place) > Length::of(500));
            }
        }
    }
}

} // namespace twinwake::game
