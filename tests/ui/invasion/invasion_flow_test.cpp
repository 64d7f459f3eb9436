#include "couch.hpp"
#include "invasion/invasion_entry.hpp"
#include "invasion/score_screens.hpp"
#include "twinwake/storage/recent_replays.hpp"

#include <doctest/doctest.h>

namespace twinwake::ui {
namespace {

using flight::PilotKind;
using input::Key;
using input::PadControl;
using test::Couch;

constexpr std::string_view naming = "A PLACE IN THE TABLE";

/// People who need not lift a finger: an ace clears a first wave of one unarmed ship for them.
void launchBesideAnAce(Couch& couch, std::initializer_list<input::Device> devices) {
    Context& context = couch.game.context();
    InvasionChoices choices{.rules = context.rules(storage::RuleSet::Modern)};
    choices.rules.invasion.firstWave = 0;
    for (flight::ShipRules& ship : choices.rules.flight.ships)
        ship.laserDamage = {};
    for (const input::Device device : devices) {
        context.input.seating().join(device);
        choices.crew.add(std::nullopt);
    }
    choices.crew.add(PilotKind::Ace);
    context.open<InvasionScreen>(choices);
    REQUIRE(couch.waitFor("refit", 60));
    couch.wait(1);
}

} // namespace

TEST_CASE("the lobby leads to the best scores and to the first wave") {
    Couch couch;
    openInvasion(couch.game.context());
    couch.frames(2);
    couch.tap(Key::Up);
    couch.tap(Key::Enter);
    CHECK(couch.screen() == "best scores");
    couch.tap(Key::Escape);
    couch.tap(Key::Up);
    couch.tap(Key::Right);
    couch.tap(Key::G);
    REQUIRE(couch.screen() == "invasion");
    CHECK(couch.top<InvasionScreen>().invasion().world.shipOf(0).type == flight::ShipType::Python);
}

TEST_CASE("a second player joins on the spare half of the keyboard") {
    Couch couch;
    openInvasion(couch.game.context());
    couch.frames(2);
    couch.tap(Key::M);
    CHECK(couch.game.context().input.seating().deviceOf(1) == input::rightKeys);
    couch.tap(Key::Enter);
    REQUIRE(couch.screen() == "invasion");
    CHECK(couch.top<InvasionScreen>().invasion().defenders.size() == 2);
}

TEST_CASE("two people each pick an upgrade, retire, and find their score and their replay") {
    Couch couch;
    launchBesideAnAce(couch, {input::leftKeys, input::rightKeys});
    couch.tap(Key::Space);
    CHECK(couch.screen() == "refit");
    couch.tap(Key::Down);
    couch.tap(Key::Enter);
    couch.frames(2);
    REQUIRE(couch.screen() == "invasion");
    CHECK(couch.top<InvasionScreen>().invasion().wave == 2);
    const int score = couch.top<InvasionScreen>().invasion().score;

    couch.tap(Key::Escape);
    couch.tap(Key::Up, 2);
    couch.tap(Key::Enter);
    REQUIRE(couch.screen() == naming);
    couch.tap(Key::Escape);
    REQUIRE(couch.waitFor("invasion result", 1));
    const storage::DataFolder& data = couch.game.context().data;
    CHECK(storage::scoreTable(data, scoreTableFor(3)) ==
          storage::ScoreTable{{"The squadron + computer", score, 2}});
    CHECK(storage::recentReplays(data).size() == 1);

    couch.wait(1);
    couch.tap(Key::Enter);
    REQUIRE(couch.screen() == "invasion");
    CHECK(couch.top<InvasionScreen>().invasion().score == 0);
}

TEST_CASE("a pad that drops out during a refit pauses it, and closing the game keeps the score") {
    Couch couch;
    couch.plugIn(0);
    couch.frames(2);
    launchBesideAnAce(couch, {input::padDevice(0)});
    couch.unplug(0);
    couch.frames(2);
    CHECK(couch.screen() == "pause");
    couch.plugIn(0);
    couch.frames(2);
    for (int presses = 0; presses < 3 && couch.screen() != "invasion"; ++presses)
        couch.tap(0, PadControl::South);
    couch.frames(2);
    REQUIRE(couch.screen() == "invasion");
    CHECK(couch.top<InvasionScreen>().invasion().wave == 2);

    couch.game.shutDown();
    CHECK(storage::scoreTable(couch.game.context().data, scoreTableFor(2)).size() == 1);
}

} // namespace twinwake::ui
