#include "support/careers.hpp"
#include "twinwake/flight/senses.hpp"

#include <doctest/doctest.h>

namespace twinwake::game {
namespace {

test::Sortie withWingman(const Commander& commander = test::skipper()) {
    test::Sortie sortie{commander};
    REQUIRE_FALSE(sortie.order(Join{1}));
    return sortie;
}

bool alongside(test::Sortie& sortie) {
    return sortie.own(1).flying() &&
           within(sortie.own(1).pose.position - sortie.own().pose.position, Length::of(2'000));
}

} // namespace

TEST_CASE("a wingman docks, launches, jumps and skips with the commander") {
    test::Sortie sortie = withWingman();
    CHECK(alongside(sortie));
    CHECK(refusedFor(sortie.order(Join{0}), Hindrance::NotAWingman));
    CHECK(refusedFor(sortie.order(Leave{3}), Hindrance::NotAWingman));
    sortie.dock();
    REQUIRE_FALSE(sortie.order(Launch{}));
    CHECK(alongside(sortie));
    sortie.arriveAt(test::firstJump().to);
    CHECK(alongside(sortie));
    sortie.own(1).pose.position = vectorOf(50'000, 0, 0);
    REQUIRE_FALSE(sortie.order(Skip{}));
    CHECK(alongside(sortie));
}

TEST_CASE("a wingman's ship keeps pace with the commander's fittings") {
    test::Sortie sortie = withWingman(test::skipper({"harpoon", "jammer"}));
    const flight::Loadout& escort = sortie.career.world.seats[1].loadout;
    CHECK(escort.hull == test::ref<flight::Hull>("dory"));
    CHECK(escort.weapons[flight::View::Front] == test::ref<flight::Weapon>("harpoon"));
    CHECK(escort.jammer);
}

TEST_CASE("a wingman's kills and bounties go to the commander, with a tally for each") {
    test::Sortie sortie = withWingman();
    sortie.place("moth",
                 seenFrom(sortie.own().pose, placedBy(sortie.own(1).pose, vectorOf(0, 0, 900))));
    sortie.controls[1].buttons = {flight::Button::Fire};
    sortie.run(seconds(1));
    const Career& career = sortie.career;
    CHECK(career.commander.cash == galaxy::credits(242));
    CHECK(career.commander.kills == 1);
    CHECK(career.crew[1].kills == 1);
    CHECK(career.crew[1].bounties == galaxy::credits(2));
    CHECK(career.crew[0].kills == 0);
}

TEST_CASE("a wingman who is lost is replaced at the next harbour, and not before") {
    test::Sortie sortie = withWingman();
    sortie.own(1).pose.position = sortie.career.bodies.value().planet;
    sortie.run(seconds(5));
    CHECK(sortie.career.phase == Phase::Flying);
    CHECK(sortie.commander().deaths == 0);
    sortie.order(Leave{1});
    CHECK(refusedFor(sortie.order(Join{1}), Hindrance::NoSpareShip));
    sortie.dock();
    CHECK_FALSE(sortie.order(Join{1}));
    sortie.order(Launch{});
    CHECK(alongside(sortie));
}

TEST_CASE("leaving and joining again mends nothing") {
    test::Sortie sortie = withWingman();
    sortie.own(1).energy = flight::Energy::of(20);
    sortie.order(Leave{1});
    CHECK_FALSE(sortie.own(1).flying());
    sortie.order(Join{1});
    CHECK(sortie.own(1).energy == flight::Energy::of(20));
}

TEST_CASE("a wingman who joins during a docking run is clear of the tower") {
    test::Sortie sortie;
    sortie.lineUp(vectorOf(0, 0, 500), {}, 1);
    for (flight::SeatIndex seat = 1; seat < flight::maxSeats; ++seat)
        sortie.order(Join{seat});
    sortie.run(seconds(5));
    for (const flight::Seat& seat : sortie.career.world.seats)
        CHECK(seat.tally.damageTaken == 0);
}

TEST_CASE("the bubble covers both ships, and enemies go for the nearer") {
    test::Sortie sortie = withWingman();
    sortie.arriveAt(test::firstJump().to);
    sortie.own(1).pose.position = vectorOf(-100'000, 0, 0);
    flight::Ship& raider = sortie.place("gaff", vectorOf(-104'000, 0, 0));
    raider.mind.thinking = true;
    sortie.run(beats(8));
    CHECK(raider.flying());
    CHECK(raider.target == sortie.own(1).handle);
    sortie.order(Leave{1});
    sortie.run(beats(1));
    CHECK_FALSE(raider.flying());
}

TEST_CASE("friendly fire is an option") {
    for (const bool friendlyFire : {false, true}) {
        test::Sortie sortie = withWingman();
        sortie.order(SetFriendlyFire{friendlyFire});
        sortie.own(1).pose.position = vectorOf(0, 0, 900);
        sortie.controls[0].buttons = {flight::Button::Fire};
        sortie.run(seconds(1));
        CHECK((sortie.career.world.seats[1].tally.damageTaken > 0) == friendlyFire);
    }
}

} // namespace twinwake::game
