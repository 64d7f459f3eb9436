#include "cup/briefing_screen.hpp"
#include "cup/cup_round_screen.hpp"
#include "cup/standings_screen.hpp"
#include "harness.hpp"
#include "support/content.hpp"
#include "support/reports.hpp"

#include <doctest/doctest.h>

namespace twinwake::ui {
namespace {

using input::Key;
using input::PadControl;
using test::Harness;

/// Two pads, of which the second has lost the first round.
void openStandings(Harness& harness) {
    harness.plugIn(0);
    harness.plugIn(1);
    harness.tap(0, PadControl::South);
    harness.tap(1, PadControl::South);
    Services& services = harness.game.services();
    CupRun run = startRun(services, services.preferences.cup, {});
    game::obey(run.cup, game::ScoreRound{test::finishing({0, 3, 1, 2})}, *run.content);
    harness.open<StandingsScreen>(run);
    harness.wait(0.7F);
}

} // namespace

TEST_CASE("from launch, four new players with pads are flying within 20 s and five presses each") {
    Harness harness;
    std::array<int, 4> presses{};
    // Each takes a second to find the button, and they go one at a time.
    const auto press = [&](std::size_t pad) {
        harness.wait(1);
        harness.tap(pad, PadControl::South);
        ++presses[pad];
    };
    for (std::size_t pad = 0; pad < presses.size(); ++pad)
        harness.plugIn(pad);
    for (const std::size_t pad : {0, 1, 2, 3, 0})
        press(pad);
    REQUIRE(harness.screen() == "briefing");
    for (const std::size_t pad : {0, 1, 2, 3})
        press(pad);
    REQUIRE(harness.screen() == "cup round");
    const game::Duel& round = harness.top<CupRoundScreen>().duel();
    while (round.countdown > Ticks{})
        harness.frames(30);

    for (std::size_t pad = 0; pad < presses.size(); ++pad)
        harness.push(pad, pad % 2 == 0 ? PadControl::LeftStickLeft : PadControl::LeftStickRight);
    harness.frames(5);
    for (std::size_t seat = 0; seat < presses.size(); ++seat)
        CHECK(round.world.seats[seat].controls.roll ==
              (seat % 2 == 0 ? -1 : 1) * flight::fullDeflection);
    CHECK(harness.game.frame().clockSeconds < 20);
    CHECK(std::ranges::max(presses) <= 5);
}

TEST_CASE("pads that press in one frame all sit down, and so does one that is late") {
    Harness harness;
    for (const std::size_t pad : {0, 1, 2, 3})
        harness.plugIn(pad);
    harness.tap(0, PadControl::South);
    harness.push(1, PadControl::South);
    harness.tap(2, PadControl::South);
    harness.tap(0, PadControl::South);
    REQUIRE(harness.screen() == "briefing");
    harness.tap(3, PadControl::South);
    CHECK(harness.screen() == "lobby");
    for (const flight::SeatIndex seat : allSeats(4))
        CHECK(harness.game.frame().input.seating().deviceOf(seat) == input::padDevice(seat));
}

TEST_CASE("one button plays a whole cup and its rematch, and the profile keeps the record") {
    Harness harness;
    Services& services = harness.game.services();
    harness.install("brief", test::briefCupPack());
    std::function<void()> accept = [&] { harness.tap(Key::Enter); };
    SUBCASE("by keyboard") {}
    SUBCASE("by pad") {
        harness.plugIn(0);
        accept = [&] { harness.tap(0, PadControl::South); };
    }
    accept();
    services.players.add(0, "Ada");
    for (int round = 0; round < 2; ++round) {
        accept();
        REQUIRE(harness.screen() == "briefing");
        accept();
        REQUIRE(harness.waitFor("standings", 10));
        harness.wait(0.7F);
    }
    accept();
    REQUIRE(harness.screen() == "prizes");
    harness.wait(1.1F);
    accept();
    REQUIRE(harness.screen() == "briefing");
    CHECK(harness.top<BriefingScreen>().run().cup.rounds.empty());
    const storage::PlayerRecord record = storage::loadProfiles(harness.library.data()).at(0).record;
    CHECK(record.rounds == 2);
    CHECK(record.cups == 1);
}

TEST_CASE("whoever is last chooses the next round, and nobody else can while their pad is there") {
    Harness harness;
    openStandings(harness);
    const game::Fixture second = harness.top<StandingsScreen>().run().cup.offers[1];
    harness.tap(0, PadControl::Left);
    harness.tap(0, PadControl::South);
    REQUIRE(harness.screen() == "standings");
    std::size_t pad = 1;
    SUBCASE("there") {}
    SUBCASE("gone") {
        harness.unplug(1);
        pad = 0;
    }
    harness.tap(pad, PadControl::Right);
    harness.tap(pad, PadControl::South);
    CHECK(harness.top<BriefingScreen>().run().cup.next == second);
}

TEST_CASE("one who is not ready holds a round up for ten seconds") {
    Harness harness;
    openStandings(harness);
    harness.tap(1, PadControl::South, 2);
    harness.wait(9);
    CHECK(harness.screen() == "briefing");
    CHECK(harness.waitFor("cup round", 2));
}

TEST_CASE("a cup is not lost to one stray press") {
    Harness harness;
    openStandings(harness);
    harness.tap(0, PadControl::East);
    harness.tap(0, PadControl::South);
    CHECK(harness.screen() == "standings");
    harness.tap(0, PadControl::East);
    harness.tap(0, PadControl::Down);
    harness.tap(0, PadControl::South);
    CHECK(harness.screen() == "lobby");
}

} // namespace twinwake::ui
