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

TEST_CASE("a friend fits out their own boat from their own purse, and finds both next time") {
    test::Mooring mooring;
    Commander& commander = mooring.commander();
    const Ref<Outfit> nets = test::ref<Outfit>("deck_nets");
    CHECK(refusedFor(mooring.order(Equip{.outfit = nets, .seat = 1}), Hindrance::NotAWingman));
    REQUIRE_FALSE(mooring.order(Join{1}));
    CHECK(test::refusedAs<TooDear>(mooring.order(Equip{.outfit = nets, .seat = 1})));
    CHECK(test::refusedAs<TooDear>(mooring.order(Give{1, galaxy::credits(241)})));
    REQUIRE_FALSE(mooring.order(Give{1, galaxy::credits(230)}));
    REQUIRE_FALSE(mooring.order(Equip{.outfit = nets, .seat = 1}));
    CHECK(commander.cash == galaxy::credits(10));
    CHECK(commander.boat.outfits[nets] == 0);

    test::Sortie nextTime = withWingman(commander);
    const Mate& mate = nextTime.commander().mates.at(0);
    CHECK(mate.purse == galaxy::credits(20));
    CHECK(mate.boat.outfits[nets] == 1);
    CHECK(nextTime.own(1).hull == test::ref<flight::Hull>("dory"));
}

TEST_CASE("a friend's bounties go to their own purse, and their kills to the crew as well") {
    test::Sortie sortie = withWingman();
    sortie.place("moth",
                 seenFrom(sortie.own().pose, placedBy(sortie.own(1).pose, vectorOf(0, 0, 900))));
    sortie.controls[1].buttons = {flight::Button::Fire};
    sortie.run(seconds(1));
    const Commander& commander = sortie.commander();
    CHECK(commander.cash == galaxy::credits(240));
    CHECK(commander.kills == 1);
    CHECK(commander.mates.at(0).kills == 1);
    CHECK(commander.mates.at(0).purse == galaxy::credits(2));
}

TEST_CASE("each friend who is there takes a quarter of a job's pay") {
    test::Sortie sortie = withWingman();
    REQUIRE_FALSE(sortie.order(Join{2}));
    REQUIRE_FALSE(sortie.order(Join{3}));
    REQUIRE_FALSE(sortie.order(Leave{2}));
    Commander& commander = sortie.commander();
    assignJob(commander, test::ref<Mission>("mailbag"), {}, sortie.content, galaxy::credits(400));
    sortie.dock();
    CHECK(commander.cash == galaxy::credits(240 + 200));
    CHECK(commander.mates.at(0).purse == galaxy::credits(100));
    CHECK(commander.mates.at(1).purse == Credits{});
    CHECK(commander.mates.at(2).purse == galaxy::credits(100));
}

TEST_CASE("a wingman who is lost is back after the next jump or docking, and not before") {
    for (const bool jumps : {false, true}) {
        test::Sortie sortie = withWingman();
        sortie.own(1).pose.position = sortie.career.bodies.value().planet;
        sortie.run(seconds(5));
        CHECK(sortie.career.phase == Phase::Flying);
        CHECK(sortie.commander().deaths == 0);
        sortie.order(Leave{1});
        CHECK(refusedFor(sortie.order(Join{1}), Hindrance::NoSpareShip));
        if (jumps)
            sortie.arriveAt(test::firstJump().to);
        else
            sortie.dock();
        CHECK_FALSE(sortie.order(Join{1}));
        sortie.order(Launch{});
        CHECK(alongside(sortie));
    }
}

TEST_CASE("a partner is paid by the jump, and gives the seat up to a person") {
    Commander commander = test::skipper();
    commander.partner = true;
    test::Sortie sortie{commander};
    sortie.arriveAt(test::firstJump().to);
    CHECK(sortie.commander().cash == galaxy::credits(240 - 30));
    CHECK(sortie.career.crew[3].hired);
    CHECK(sortie.own(3).flying());
    REQUIRE_FALSE(sortie.order(Join{3}));
    CHECK_FALSE(sortie.career.crew[3].hired);
    CHECK(sortie.own(3).hull == test::ref<flight::Hull>("dory"));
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
