#include "support/careers.hpp"
#include "twinwake/flight/senses.hpp"
#include "twinwake/game/equipment.hpp"

#include <doctest/doctest.h>

namespace twinwake::game {
namespace {

/// Flies straight in from there, and says what the harbour made of it.
std::string outcomeOfApproach(const Vector& from, Angle heading, int speed, Angle bank = {}) {
    test::Sortie sortie;
    sortie.lineUp(from, heading, speed);
    roll(sortie.own().pose.orientation, turnOf(bank));
    sortie.runUntil([&] { return !sortie.news.empty(); }, seconds(30));
    return sortie.news.empty() ? "" : sentenceFor(sortie.news.front().story, sortie.content);
}

} // namespace

TEST_CASE("a ship that comes in slowly along the leading line docks, whatever its roll") {
    for (const int bank : {0, 70, 180})
        CHECK(outcomeOfApproach(vectorOf(60, -60, 900), {}, 12, degrees(bank)) == "Made fast.");
    CHECK(outcomeOfApproach(vectorOf(0, -100, 260), degrees(29), 4) == "Made fast.");
}

TEST_CASE("any other approach meets the wall, and is told why") {
    CHECK(outcomeOfApproach(vectorOf(0, 0, 900), {}, 13) == "Speed 13; the harbour's limit is 12.");
    CHECK(outcomeOfApproach(vectorOf(0, -150, 260), degrees(395) / 10, 4) ==
          "Heading 40° off the line; the limit is 30°.");
    const std::string wall = "Off the leading line: that is wall, not mouth.";
    CHECK(outcomeOfApproach(vectorOf(150, 0, 900), {}, 4) == wall);
    CHECK(outcomeOfApproach(vectorOf(0, 0, -1'500), halfTurn, 4) == wall);
}

TEST_CASE("a ship that is wrecked on the tower is told what was wrong") {
    test::Sortie sortie;
    sortie.career.world.seats[0].shields = {};
    sortie.own().energy = flight::Energy::of(1);
    sortie.lineUp(vectorOf(0, 0, 300), {}, 40);
    sortie.runUntilDown();
    CHECK(sentenceFor(Story{sortie.career.loss.value()}, sortie.content) ==
          "Struck the lamp tower. Speed 40; the harbour's limit is 12.");
}

TEST_CASE("the instrument gives the way to the line as the ship sees it") {
    test::Sortie sortie;
    sortie.lineUp(vectorOf(300, 400, 1'200), {}, 10);
    const Approach approach = approachOf(sortie.own(), sortie.tower(), sortie.content);
    // The ship faces the mouth, so the mouth's right is its left.
    CHECK(within(approach.toLine - vectorOf(300, -400, 0), Length::of(1)));
    CHECK(abs(approach.offLine - Length::of(500)) < Length::of(1));
    CHECK(abs(approach.distance - Length::of(1'300)) < Length::of(1));
    CHECK(approach.channel == Length::of(300));
    CHECK(approach.fault.value().check == DockingFault::Check::Line);
}

TEST_CASE("the harbour pilot is paid at the quay, unless she is shown a ticket") {
    const auto cashAfterPilot = [](Commander skipper, int cash) {
        skipper.cash = galaxy::credits(cash);
        test::Sortie sortie{skipper};
        sortie.lineUp(vectorOf(0, 0, 1'500), {}, 10);
        REQUIRE_FALSE(sortie.order(ToggleHarbourPilot{}));
        CHECK(sortie.commander().cash == skipper.cash);
        sortie.runUntilDown();
        REQUIRE(sortie.career.phase == Phase::Docked);
        return sortie.commander().cash;
    };
    CHECK(cashAfterPilot(test::skipper(), 240) == galaxy::credits(220));
    CHECK(cashAfterPilot(test::skipper(), 7) == Credits{});
    CHECK(cashAfterPilot(test::skipper({"pilots_ticket"}), 240) == galaxy::credits(240));

    const Content& unpiloted = test::withPack("career.harbour.pilotage = false");
    test::Sortie sortie{test::skipper({}, unpiloted), 1, unpiloted};
    CHECK(test::refusedAs<NotFitted>(sortie.order(ToggleHarbourPilot{})));
}

TEST_CASE("a tower that has been shot at sends out wardens and turns the ship away") {
    test::Sortie sortie{test::skipper({"pilots_ticket"})};
    sortie.lineUp(vectorOf(0, 0, 1'500), {}, 1);
    sortie.controls[0].buttons = {flight::Button::Fire};
    sortie.run(seconds(1));
    sortie.controls = {};
    CHECK(refusedFor(sortie.order(ToggleHarbourPilot{}), Hindrance::Unwelcome));
    const auto patrolled = [&] {
        return test::countFlying(sortie.career.world, test::ref<flight::Hull>("pinnace")) > 0;
    };
    CHECK(sortie.runUntil(patrolled, seconds(60)) < seconds(60));
    sortie.dock();
    CHECK(sortie.career.phase == Phase::Flying);
}

TEST_CASE("the lifeboat saves the skipper and the cash, but not the cargo, and pardons nothing") {
    CHECK(test::Sortie{}.reply(TakeToLifeboat{}) == "You have no lifeboat aboard.");
    Commander commander = test::skipper({"lifeboat"});
    commander.offences = 50;
    commander.fuel = {3};
    stow(commander, test::ref<Goods>("tea"), 5, galaxy::credits(200));
    test::Sortie sortie{commander};
    REQUIRE_FALSE(sortie.order(TakeToLifeboat{}));
    CHECK(sortie.runUntilDown() == seconds(6));
    Commander expected = test::skipper();
    expected.luck = sortie.commander().luck;
    expected.offences = 50;
    expected.ticksPlayed = seconds(6).raw;
    CHECK(sortie.commander() == expected);
}

TEST_CASE("however slowly a ship leans on the tower, it gets in only by the opening") {
    constexpr int halfWidth = 180; // Of the mouth, in the tower's mesh.
    constexpr int halfHeight = 110;
    int docked = 0;
    for (const int right : {-350, -200, 0, 100, 200}) {
        for (const int up : {-130, 0, 130, 900}) {
            for (const int ahead : {300, -1'200}) {
                test::Sortie sortie;
                sortie.lineUp(vectorOf(right, up, ahead), ahead < 0 ? halfTurn : Angle{}, 3);
                const Pose mouth = mouthOf(sortie.tower(), sortie.content.flight);
                Vector last;
                sortie.runUntil(
                    [&] {
                        if (sortie.career.phase != Phase::Flying) return true;
                        last = seenFrom(mouth, sortie.own().pose.position);
                        return false;
                    },
                    seconds(20));
                if (sortie.career.phase != Phase::Docked) continue;
                ++docked;
                CHECK(last.z > Length{});
                CHECK(abs(last.x) <= Length::of(halfWidth));
                CHECK(abs(last.y) <= Length::of(halfHeight + 1));
            }
        }
    }
    CHECK(docked >= 2);
}

TEST_CASE("a Wrecker that breaks off in the harbour's waters is an enemy no longer") {
    test::Sortie sortie;
    flight::Ship& wrecker = sortie.place("gaff", vectorOf(5'000, 0, 0));
    wrecker.mind.thinking = true;
    wrecker.mind.aggression = flight::fullAggression;
    CHECK(nearestEnemy(sortie.career.world, 0) == &wrecker);
    sortie.run(seconds(1));
    CHECK(attitudeOf(sortie.career.world, wrecker) == Attitude::Fleeing);
    CHECK(nearestEnemy(sortie.career.world, 0) == nullptr);
}

} // namespace twinwake::game
