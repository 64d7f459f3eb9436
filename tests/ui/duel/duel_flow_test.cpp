#include "couch.hpp"
#include "duel/duel_entry.hpp"
#include "duel/duel_screen.hpp"

#include <doctest/doctest.h>

#include <set>

namespace twinwake::ui {
namespace {

using input::Key;
using input::PadControl;
using test::Couch;

const game::Duel& duelOn(Couch& couch) {
    return couch.top<DuelScreen>().duel();
}

/// One classic round that the left keys win on ten hits, from the title.
void launchShortMatch(Couch& couch) {
    couch.tap(Key::Enter);
    couch.tap(Key::Down, 4);
    couch.tap(Key::Right); // Classic rules
    couch.tap(Key::Down);
    couch.tap(Key::Left); // One round
    couch.tap(Key::G);
    REQUIRE(couch.screen() == "hangar");
    couch.tap(Key::W, 2);
    couch.tap(Key::D); // Ten hits
    couch.tap(Key::Enter);
    REQUIRE(couch.screen() == "hangar"); // Player 1 is still choosing.
    couch.tap(Key::G);
    REQUIRE(couch.screen() == "duel");
}

void winFromTheRear(Couch& couch) {
    couch.tap(Key::Digit2);
    couch.devices.press(Key::Space);
    REQUIRE(couch.waitFor("result", 30));
    couch.devices.release(Key::Space);
    couch.wait(1);
}

} // namespace

TEST_CASE("two people at one keyboard play a match, then a rematch on one key") {
    Couch couch;
    launchShortMatch(couch);
    CHECK(duelOn(couch).setup.entrants[0].hitsToWin == 10);
    CHECK(duelOn(couch).setup.entrants[1].hitsToWin == 0);
    winFromTheRear(couch);

    couch.tap(Key::Enter);
    REQUIRE(couch.screen() == "duel");
    CHECK(duelOn(couch).countdown > Ticks{});
    winFromTheRear(couch);

    couch.tap(Key::Escape);
    REQUIRE(couch.screen() == "hangar");
    couch.tap(Key::Enter);
    CHECK(duelOn(couch).setup.entrants[0].hitsToWin == 10);
}

TEST_CASE("someone still tapping fire does not start a rematch at once") {
    Couch couch;
    launchShortMatch(couch);
    couch.tap(Key::Digit2);
    couch.devices.press(Key::Space);
    REQUIRE(couch.waitFor("result", 30));
    couch.devices.release(Key::Space);
    const auto keepTapping = [&](int taps) {
        for (; taps > 0; --taps) {
            couch.wait(0.25F);
            couch.tap(Key::Space);
        }
    };
    keepTapping(4);
    CHECK(couch.screen() == "result");

    SUBCASE("but does after a rest") {
        couch.wait(0.65F);
        couch.tap(Key::Space);
    }
    SUBCASE("or by keeping on for two seconds") {
        keepTapping(5);
    }
    SUBCASE("and the other player can") {
        couch.tap(Key::Enter);
    }
    CHECK(couch.screen() == "duel");
}

TEST_CASE("a set-up outlasts a visit to the title, and its lone player fires with Enter too") {
    Couch couch;
    couch.tap(Key::Enter);
    couch.tap(Key::Down, 3);
    couch.tap(Key::Right); // A computer in seat 2
    couch.tap(Key::Down);
    couch.tap(Key::Right); // Classic rules
    couch.tap(Key::Escape);
    couch.tap(Key::Enter, 3);
    CHECK_FALSE(couch.game.context().input.seating().deviceOf(1));
    CHECK_FALSE(duelOn(couch).world.conditions.boundary);
    couch.wait(3.1F);
    couch.tap(Key::Enter);
    CHECK(duelOn(couch).world.seats[0].tally.shots == 1);
}

TEST_CASE("each half of the keyboard flies its own ship, at the same time") {
    Couch couch{{.flag = "--duel"}};
    couch.wait(3.1F);
    for (const Key key : {Key::A, Key::E, Key::Space, Key::Down, Key::Comma, Key::Enter})
        couch.devices.press(key);
    couch.wait(0.5F);
    const auto& seats = duelOn(couch).world.seats;
    CHECK(seats[0].controls.roll == -flight::fullDeflection);
    CHECK(seats[0].controls.pitch == 0);
    CHECK(seats[0].controls.throttle > 0);
    CHECK(seats[1].controls.roll == 0);
    CHECK(seats[1].controls.pitch == flight::fullDeflection);
    CHECK(seats[1].controls.throttle < 0);
    CHECK(seats[0].tally.shots > 0);
    CHECK(seats[1].tally.shots > 0);
}

TEST_CASE("a key press reaches the picture in the frame that it arrives in") {
    const auto pictureAfter = [](std::optional<Key> key) {
        Couch couch{{.flag = "--duel"}};
        couch.wait(4);
        if (key) couch.devices.press(*key);
        couch.frames();
        std::vector<float> places;
        for (const render::Shape& shape : couch.game.draw().shapes)
            places.push_back(shape.a.y);
        return places;
    };
    CHECK(pictureAfter({}) == pictureAfter({}));
    CHECK(pictureAfter(Key::Space) != pictureAfter({}));
    CHECK(pictureAfter(Key::S) != pictureAfter({}));
}

TEST_CASE("game speed does not depend on the frame rate") {
    for (const int framesPerSecond : {24, 60, 144}) {
        Couch couch{{.flag = "--duel"}};
        const Ticks before = duelOn(couch).world.tick;
        for (int frame = 0; frame < 2 * framesPerSecond; ++frame)
            couch.game.update(couch.devices, 1.F / static_cast<float>(framesPerSecond));
        CHECK(abs(duelOn(couch).world.tick - before - seconds(2)) <= oneTick);
    }
}

TEST_CASE("the game stands still while paused") {
    Couch couch{{.flag = "--duel"}};
    const Ticks before = duelOn(couch).world.tick;
    SUBCASE("by the pause key") {
        couch.tap(Key::Escape);
    }
    SUBCASE("by losing focus") {
        couch.devices.loseFocus();
    }
    couch.wait(2);
    REQUIRE(couch.screen() == "pause");
    couch.tap(Key::Enter);
    REQUIRE(couch.screen() == "duel");
    CHECK(duelOn(couch).world.tick - before <= beats(1));
}

TEST_CASE("a pad alone gets a duel against the computer, and a second pad takes its place") {
    Couch couch;
    couch.plugIn(0);
    couch.plugIn(3);
    couch.tap(0, PadControl::South);
    const input::Seating& seating = couch.game.context().input.seating();
    CHECK(seating.deviceOf(0) == input::padDevice(0));
    CHECK_FALSE(seating.deviceOf(1));

    couch.tap(3, PadControl::South);
    CHECK(couch.screen() == "lobby");
    CHECK(seating.deviceOf(1) == input::padDevice(3));
    couch.tap(0, PadControl::South, 2);
    CHECK(couch.screen() == "duel");
}

TEST_CASE("a player whose pad is lost can go on by keyboard") {
    Couch couch;
    couch.plugIn(0);
    couch.tap(0, PadControl::South, 3);
    couch.unplug(0);
    couch.frames();
    couch.tap(Key::Escape);
    REQUIRE(couch.screen() == "pause");
    couch.tap(Key::Down);
    couch.tap(Key::Enter);
    couch.tap(Key::Escape);
    couch.devices.press(Key::D);
    couch.wait(0.5F);
    CHECK(duelOn(couch).world.seats[0].controls.roll > 0);
}

TEST_CASE("randomise can deal every value, and leaves the hit target alone") {
    Couch couch;
    couch.tap(Key::Enter, 2);
    std::set<flight::ShipType> ships;
    std::set<flight::EnergyUnit> units;
    for (int deal = 0; deal < 25; ++deal) {
        couch.tap(Key::F);
        couch.tap(Key::G);
        for (const game::Entrant& entrant : duelOn(couch).setup.entrants) {
            ships.insert(entrant.loadout.ship);
            units.insert(entrant.loadout.energyUnit);
            CHECK(entrant.hitsToWin == 0);
        }
        couch.game.context().screens.close(couch.top<DuelScreen>());
        couch.frames();
    }
    CHECK(ships.size() == game::duelShips.size());
    CHECK(units.size() == countOf<flight::EnergyUnit>);
}

TEST_CASE("a faulty rules override is named, and the duel goes on without it") {
    Couch couch;
    couch.folder.write("rules/modern.toml", "[missile]\ndamage = -1\n");
    couch.tap(Key::Enter, 3);
    CHECK(couch.screen() == "duel");
    CHECK(couch.game.context().notices.showing().find("modern.toml: line 2") != std::string::npos);
}

TEST_CASE("the last match's set-up is offered when the game next starts") {
    Couch couch;
    launchShortMatch(couch);
    App again{couch.game.context().data, {}};
    openDuel(again.context());
    const DuelChoices& offered = *again.context().duel;
    CHECK(offered.ruleSet == storage::RuleSet::Classic);
    CHECK(offered.bestOf == 1);
    CHECK(offered.hitsToWin[0] == 10);
}

TEST_CASE("a player who circles an enemy for long is told what else to try, once") {
    Couch couch{{.flag = "--duel"}};
    Context& context = couch.game.context();
    const flight::Rules& rules = builtInRules(storage::RuleSet::Modern).flight;
    flight::World world = duelOn(couch).world;
    world.conditions.weaponsHeld = false;
    world.shipOf(1).pose.position = placedBy(world.shipOf(0).pose, vectorOf(0, 600, 0));
    Stage stage{context, {0}};
    Tips tips;
    const auto messageAfter = [&](Ticks wait) {
        stage.show.reset();
        for (; wait > Ticks{}; wait -= oneTick)
            tips.offer(context, stage, world, rules);
        return std::string{std::string_view{stage.show.of(0).message}};
    };
    CHECK(messageAfter(seconds(11)).empty());
    CHECK(messageAfter(seconds(2)) ==
          "Circling? Slow down to turn inside, or 2 for the rear laser");
    CHECK(messageAfter(seconds(20)).empty());
}

TEST_CASE("whoever opens the duel takes the seat that a person had last time") {
    Couch couch;
    saveDuelOptions(storage::DuelOptions{.crew = {flight::PilotKind::Ace, std::nullopt}},
                    couch.game.context().data);
    couch.plugIn(0);
    couch.tap(0, PadControl::South);
    REQUIRE(couch.screen() == "lobby");
    CHECK(couch.game.context().input.seating().deviceOf(1) == input::padDevice(0));
}

} // namespace twinwake::ui
