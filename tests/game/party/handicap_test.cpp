#include "support/content.hpp"
#include "support/reports.hpp"
#include "twinwake/flight/damage.hpp"
#include "twinwake/game/handicap.hpp"

#include <doctest/doctest.h>

namespace twinwake::game {
namespace {

constexpr HandicapRules roundFigures{
    .strength = Ratio::of(1, 4), .afterCloseRound = 2, .afterRout = 6};

const Content& withRoundFigures() {
    static const Content& content = test::withPack("[handicap]\nstrength = 0.25\npace = 0.025\n");
    return content;
}

Duel duelWith(int first, int second) {
    DuelSetup setup = defaultDuel(withRoundFigures(), 1);
    setup.entrants[0].handicap = first;
    setup.entrants[1].handicap = second;
    return start(setup, withRoundFigures());
}

} // namespace

TEST_CASE("steps of handicap compound") {
    CHECK(strengthFor(0, roundFigures) == 100);
    CHECK(strengthFor(2, roundFigures) == 156);
    CHECK(strengthFor(-2, roundFigures) == 64);
}

TEST_CASE("a fair wind hits harder and is hurt less") {
    Duel duel = duelWith(1, 0);
    flight::World& world = duel.world;
    flight::Events events;
    for (flight::SeatIndex dealer = 0; dealer < 2; ++dealer)
        land(world, withRoundFigures().flight,
             {.victim = world.seats[1 - dealer].ship,
              .attacker = partyOf(world.shipOf(dealer)),
              .amount = flight::Energy::of(20),
              .cause = flight::Cause::Gunfire},
             events);
    CHECK(world.seats[1].tally.damageTaken == 25);
    CHECK(world.seats[0].tally.damageTaken == 16);
}

TEST_CASE("whoever has fewer steps is slower, and nobody is faster") {
    Duel duel = duelWith(3, -1);
    const Content& content = withRoundFigures();
    flight::SeatControls controls{};
    controls[0].throttle = controls[1].throttle = flight::fullDeflection / 2;
    for (Ticks tick; tick < seconds(6); tick += oneTick) {
        flight::Events events;
        for (flight::SeatIndex seat = 0; seat < 2; ++seat)
            duel.world.shipOf(seat).pose.position = vectorOf(std::int64_t{seat} * 2'000, 0, 0);
        step(duel, controls, content, events);
    }
    const flight::Speed top = content.flight.hulls[content.flight.loadout.hull].seat.topSpeed;
    CHECK(duel.world.shipOf(0).speed == top);
    CHECK(abs(duel.world.shipOf(1).speed - top * 9 / 10) < flight::Speed::of(1, 16));
}

TEST_CASE("the automatic handicap passes more steps after a wider margin, within its limits") {
    const auto after = [](BySeat<int> handicaps, RoundReport round, int losersMerit) {
        for (Showing& showing : round)
            showing.merit = showing.place == 0 ? 100 : losersMerit;
        evenUp(handicaps, round, roundFigures);
        return handicaps;
    };
    using test::finishing;
    CHECK(after({}, finishing({0, 1}), 99) == BySeat<int>{-1, 1});
    CHECK(after({}, finishing({0, 1}), 50) == BySeat<int>{-2, 2});
    CHECK(after({}, finishing({1, 0, 2}), 0) == BySeat<int>{0, -3, 3});
    CHECK(after({}, finishing({0, 0, 1, 1}), 99) == BySeat<int>{-1, -1, 1, 1});
    CHECK(after({-7, 7}, finishing({0, 1}), 0) == BySeat<int>{-8, 8});
    CHECK(after({2, 1}, finishing({0, 0}), 0) == BySeat<int>{2, 1});
}

} // namespace twinwake::game
