#include "harness.hpp"
#include "invasion/invasion_entry.hpp"
#include "invasion/score_screens.hpp"
#include "replays/replay_list.hpp"
#include "support/content.hpp"
#include "twinwake/storage/recent_replays.hpp"

#include <doctest/doctest.h>

namespace twinwake::ui {
namespace {

using flight::PilotKind;
using input::Key;
using input::PadControl;
using test::Harness;

constexpr std::string_view naming = "A place in the table";

/// People who need not lift a finger: an ace clears a first wave of one unarmed ship for them.
void launchBesideAnAce(Harness& harness, std::initializer_list<input::Device> devices) {
    toolkit::Frame& frame = harness.game.frame();
    ui::Services& services = harness.game.services();
    harness.install("mild",
                    "[invasion]\nfirst_wave = 1\n[hulls.gaff]\ngun_damage = 0\nmissiles = 0\n");
    InvasionChoices choices{.content = services.resources.contentUnder()};
    for (const input::Device device : devices) {
        frame.input.seating().join(device);
        choices.crew.add(std::nullopt);
    }
    choices.crew.add(PilotKind::Ace);
    frame.open<InvasionScreen>(services, choices);
    REQUIRE(harness.waitFor("refit", 60));
    harness.wait(1);
}

} // namespace

TEST_CASE("the lobby leads to the best scores and to the first wave") {
    Harness harness;
    openInvasion(harness.game.frame(), harness.game.services());
    harness.frames(2);
    harness.tap(Key::Up);
    harness.tap(Key::Enter);
    CHECK(harness.screen() == "best scores");
    harness.tap(Key::Escape);
    harness.tap(Key::Up);
    harness.tap(Key::Right);
    harness.tap(Key::G);
    REQUIRE(harness.screen() == "invasion");
    CHECK(harness.top<InvasionScreen>().invasion().world.shipOf(0).hull ==
          test::ref<flight::Hull>("dory"));
    CHECK(harness.top<InvasionScreen>().invasion().setup.lamp == game::Weather::Calm);
}

TEST_CASE("a lamp that is held leads to the dawn, and from there home or to endless waves") {
    Harness harness;
    harness.install("short", "[defence]\nfirst_wave = 1\nlast_wave = 1\n[loadout]\nflare = true\n"
                             "[raiders.lamp_moths]\ngroup = 1\n[raiders.lamp_gaff]\nweight = 0\n");
    toolkit::Frame& frame = harness.game.frame();
    frame.input.seating().join(input::leftKeys);
    frame.open<InvasionScreen>(
        harness.game.services(),
        InvasionChoices{.crew = {std::nullopt, PilotKind::Ace},
                        .content = harness.game.services().resources.contentUnder(),
                        .lamp = game::Weather::Calm});
    REQUIRE(harness.waitFor("dawn", 60));
    harness.wait(1);

    SUBCASE("home") {
        harness.tap(Key::Enter);
        REQUIRE(harness.waitFor(naming, 1));
        harness.tap(Key::Escape);
        REQUIRE(harness.waitFor("invasion result", 1));
        CHECK(storage::scoreTable(harness.library, scoreTableFor(2, true)).size() == 1);
        CHECK(storage::scoreTable(harness.library, scoreTableFor(2)).empty());
    }
    SUBCASE("staying on") {
        harness.tap(Key::Down);
        harness.tap(Key::Enter);
        CHECK(harness.waitFor("refit", 1));
    }
}

TEST_CASE("a second player joins on the spare half of the keyboard") {
    Harness harness;
    openInvasion(harness.game.frame(), harness.game.services());
    harness.frames(2);
    harness.tap(Key::M);
    CHECK(harness.game.frame().input.seating().deviceOf(1) == input::rightKeys);
    harness.tap(Key::Enter);
    REQUIRE(harness.screen() == "invasion");
    CHECK(harness.top<InvasionScreen>().invasion().defenders.size() == 2);
}

TEST_CASE("two people each pick an upgrade, retire, and find their score and their replay") {
    Harness harness;
    launchBesideAnAce(harness, {input::leftKeys, input::rightKeys});
    harness.tap(Key::Space);
    CHECK(harness.screen() == "refit");
    harness.tap(Key::Down);
    harness.tap(Key::Enter);
    harness.frames(2);
    REQUIRE(harness.screen() == "invasion");
    CHECK(harness.top<InvasionScreen>().invasion().wave == 2);
    const int score = harness.top<InvasionScreen>().invasion().score;

    harness.tap(Key::Escape);
    harness.tap(Key::Up, 2);
    harness.tap(Key::Enter);
    REQUIRE(harness.screen() == naming);
    harness.tap(Key::Escape);
    REQUIRE(harness.waitFor("invasion result", 1));

    CHECK(storage::scoreTable(harness.library, scoreTableFor(3)) ==
          storage::ScoreTable{{"The flotilla + computer", score, 2}});
    const auto replays = storage::recentReplays(harness.library);
    REQUIRE(replays.size() == 1);
    CHECK(howItCameOut(replays[0].summary.value()) == "Wave 2, score " + std::to_string(score));

    harness.wait(1);
    harness.tap(Key::Enter);
    REQUIRE(harness.screen() == "invasion");
    CHECK(harness.top<InvasionScreen>().invasion().score == 0);
}

TEST_CASE("a pad that drops out during a refit pauses it, and closing the game keeps the score") {
    Harness harness;
    harness.plugIn(0);
    harness.frames(2);
    launchBesideAnAce(harness, {input::padDevice(0)});
    harness.unplug(0);
    harness.frames(2);
    CHECK(harness.screen() == "pause");
    harness.plugIn(0);
    harness.frames(2);
    for (int presses = 0; presses < 3 && harness.screen() != "invasion"; ++presses)
        harness.tap(0, PadControl::South);
    harness.frames(2);
    REQUIRE(harness.screen() == "invasion");
    CHECK(harness.top<InvasionScreen>().invasion().wave == 2);

    harness.game.shutDown();
    CHECK(storage::scoreTable(harness.library, scoreTableFor(2)).size() == 1);
}

} // namespace twinwake::ui
