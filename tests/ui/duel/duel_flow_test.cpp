#include "duel/duel_entry.hpp"
#include "duel/duel_screen.hpp"
#include "harness.hpp"
#include "support/content.hpp"

#include <doctest/doctest.h>

#include <set>

namespace twinwake::ui {
namespace {

using input::Key;
using input::PadControl;
using test::Harness;

/// On the title, with the cursor at the duel.
struct AtTheDuel : Harness {
    AtTheDuel() { tap(Key::Down, titleRow("Duel")); }
};

const game::Duel& duelOn(Harness& harness) {
    return harness.top<DuelScreen>().duel();
}

/// One classic round that the left keys win on ten hits, from the title.
void launchShortMatch(Harness& harness) {
    harness.tap(Key::Enter);
    harness.tap(Key::Down, 4);
    harness.tap(Key::Right); // Classic rules
    harness.tap(Key::Down);
    harness.tap(Key::Left); // One round
    harness.tap(Key::G);
    REQUIRE(harness.screen() == "quay");
    harness.tap(Key::W);
    harness.tap(Key::Space);
    REQUIRE(harness.screen() == "stores");
    harness.tap(Key::W);
    harness.tap(Key::D); // Ten hits
    harness.tap(Key::Escape);
    harness.tap(Key::Enter);
    REQUIRE(harness.screen() == "quay"); // Player 1 is still choosing.
    harness.tap(Key::G);
    REQUIRE(harness.screen() == "duel");
}

constexpr auto dartPack = R"(
[hulls.dart]
like = "coble"
title = "Dart"
[weapons.needle]
like = "bolt"
title = "Needle"
)";

std::string hullOf(Harness& harness, flight::SeatIndex seat) {
    const flight::Rules& rules = harness.top<DuelScreen>().live().content().flight;
    return rules.hulls[duelOn(harness).setup.entrants[seat].loadout.hull].id;
}

void enterQuay(Harness& harness) {
    harness.tap(Key::Enter, 2);
    REQUIRE(harness.screen() == "quay");
}

void winFromTheRear(Harness& harness) {
    harness.tap(Key::Digit2);
    harness.devices.press(Key::Space);
    REQUIRE(harness.waitFor("result", 30));
    harness.devices.release(Key::Space);
    harness.wait(1);
}

} // namespace

TEST_CASE("two people at one keyboard play a match, then a rematch on one key") {
    AtTheDuel harness;
    launchShortMatch(harness);
    CHECK(duelOn(harness).setup.entrants[0].hitsToWin == 10);
    CHECK(duelOn(harness).setup.entrants[1].hitsToWin == 0);
    winFromTheRear(harness);

    harness.tap(Key::Enter);
    REQUIRE(harness.screen() == "duel");
    CHECK(duelOn(harness).countdown > Ticks{});
    winFromTheRear(harness);

    harness.tap(Key::Escape);
    REQUIRE(harness.screen() == "quay");
    harness.tap(Key::Enter);
    CHECK(duelOn(harness).setup.entrants[0].hitsToWin == 10);
}

TEST_CASE(
    "a duel begins with the handicaps as set, and the automatic one moves them for the next") {
    AtTheDuel harness;
    Players& players = harness.game.services().players;
    players.handicaps = {1, 0};
    players.autoHandicap = true;
    launchShortMatch(harness);
    CHECK(duelOn(harness).setup.entrants[0].handicap == 1);
    winFromTheRear(harness);
    harness.tap(Key::Enter);
    CHECK(duelOn(harness).setup.entrants[0].handicap < 0);
    CHECK(duelOn(harness).setup.entrants[1].handicap > 0);
    CHECK(players.handicaps[0] == 1);
}

TEST_CASE("someone still tapping fire does not start a rematch at once") {
    AtTheDuel harness;
    launchShortMatch(harness);
    harness.tap(Key::Digit2);
    harness.devices.press(Key::Space);
    REQUIRE(harness.waitFor("result", 30));
    harness.devices.release(Key::Space);
    const auto keepTapping = [&](int taps) {
        for (; taps > 0; --taps) {
            harness.wait(0.25F);
            harness.tap(Key::Space);
        }
    };
    keepTapping(4);
    CHECK(harness.screen() == "result");

    SUBCASE("but does after a rest") {
        harness.wait(0.65F);
        harness.tap(Key::Space);
    }
    SUBCASE("or by keeping on for two seconds") {
        keepTapping(5);
    }
    SUBCASE("and the other player can") {
        harness.tap(Key::Enter);
    }
    CHECK(harness.screen() == "duel");
}

TEST_CASE("a set-up outlasts a visit to the title, and its lone player fires with Enter too") {
    AtTheDuel harness;
    harness.tap(Key::Enter);
    harness.tap(Key::Down, 3);
    harness.tap(Key::Right); // A computer in seat 2
    harness.tap(Key::Down);
    harness.tap(Key::Right); // Classic rules
    harness.tap(Key::Escape);
    harness.tap(Key::Enter, 3);
    CHECK_FALSE(harness.game.frame().input.seating().deviceOf(1));
    CHECK_FALSE(duelOn(harness).world.conditions.boundary);
    harness.wait(3.1F);
    harness.tap(Key::Enter);
    CHECK(duelOn(harness).world.seats[0].tally.shots == 1);
}

TEST_CASE("a paused game rests while it is left alone, and a game in flight never does") {
    Harness harness{{.flag = "--duel"}};
    harness.wait(2);
    CHECK(!harness.game.resting());
    harness.tap(Key::Escape);
    CHECK(!harness.game.resting());
    harness.wait(2);
    CHECK(harness.game.resting());
    harness.tap(Key::Down);
    CHECK(!harness.game.resting());
}

TEST_CASE("each half of the keyboard flies its own ship, at the same time") {
    Harness harness{{.flag = "--duel"}};
    harness.wait(3.1F);
    for (const Key key : {Key::A, Key::E, Key::Space, Key::Up, Key::Comma, Key::Enter})
        harness.devices.press(key);
    harness.wait(0.5F);
    const auto& seats = duelOn(harness).world.seats;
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
        Harness harness{{.flag = "--duel"}};
        harness.wait(4);
        if (key) harness.devices.press(*key);
        harness.frames();
        std::vector<float> places;
        for (const render::Shape& shape : harness.picture.shapes)
            places.push_back(shape.a.y);
        return places;
    };
    CHECK(pictureAfter({}) == pictureAfter({}));
    CHECK(pictureAfter(Key::Space) != pictureAfter({}));
    CHECK(pictureAfter(Key::S) != pictureAfter({}));
}

TEST_CASE("game speed does not depend on the frame rate") {
    for (const int framesPerSecond : {24, 60, 144}) {
        Harness harness{{.flag = "--duel"}};
        const Ticks before = duelOn(harness).world.tick;
        for (int frame = 0; frame < 2 * framesPerSecond; ++frame)
            harness.game.update(harness.devices, 1.F / static_cast<float>(framesPerSecond));
        CHECK(abs(duelOn(harness).world.tick - before - seconds(2)) <= oneTick);
    }
}

TEST_CASE("the game stands still while paused") {
    Harness harness{{.flag = "--duel"}};
    const Ticks before = duelOn(harness).world.tick;
    SUBCASE("by the pause key") {
        harness.tap(Key::Escape);
    }
    SUBCASE("by losing focus") {
        harness.devices.loseFocus();
    }
    harness.wait(2);
    REQUIRE(harness.screen() == "pause");
    harness.tap(Key::Enter);
    REQUIRE(harness.screen() == "duel");
    CHECK(duelOn(harness).world.tick - before <= beats(1));
}

TEST_CASE("a pad alone gets a duel against the computer, and a second pad takes its place") {
    AtTheDuel harness;
    harness.plugIn(0);
    harness.plugIn(3);
    harness.tap(0, PadControl::South);
    const input::Seating& seating = harness.game.frame().input.seating();
    CHECK(seating.deviceOf(0) == input::padDevice(0));
    CHECK_FALSE(seating.deviceOf(1));

    harness.tap(3, PadControl::South);
    CHECK(harness.screen() == "lobby");
    CHECK(seating.deviceOf(1) == input::padDevice(3));
    harness.tap(0, PadControl::South, 2);
    CHECK(harness.screen() == "duel");
}

TEST_CASE("a player whose pad is lost can go on by keyboard") {
    AtTheDuel harness;
    harness.plugIn(0);
    harness.tap(0, PadControl::South, 3);
    harness.unplug(0);
    harness.frames();
    harness.tap(Key::Escape);
    REQUIRE(harness.screen() == "pause");
    harness.tap(Key::Down);
    harness.tap(Key::Enter);
    harness.tap(Key::Escape);
    harness.devices.press(Key::D);
    harness.wait(0.5F);
    CHECK(duelOn(harness).world.seats[0].controls.roll > 0);
}

TEST_CASE("lots can deal every boat and weapon, and leave the stores alone") {
    AtTheDuel harness;
    harness.tap(Key::Enter, 2);
    std::set<Ref<flight::Hull>> hulls;
    std::set<std::optional<Ref<flight::Weapon>>> weapons;
    for (int deal = 0; deal < 25; ++deal) {
        harness.tap(Key::F);
        harness.tap(Key::G);
        for (const game::Entrant& entrant : duelOn(harness).setup.entrants) {
            hulls.insert(entrant.loadout.hull);
            weapons.insert(entrant.loadout.weapons[flight::View::Rear]);
            CHECK(entrant.hitsToWin == 0);
            CHECK(entrant.loadout.missiles == 2);
        }
        harness.game.frame().screens.close(harness.top<DuelScreen>());
        harness.frames();
    }
    CHECK(hulls.size() == 8);
    CHECK(weapons.size() == 6);
}

TEST_CASE("on the quay one can choose for another seat, and stores answer only to their opener") {
    AtTheDuel harness;
    enterQuay(harness);
    harness.tap(Key::E);
    harness.tap(Key::D);
    harness.tap(Key::W);
    harness.tap(Key::Space);
    REQUIRE(harness.screen() == "stores");
    harness.tap(Key::D);
    harness.tap(Key::Right, 3);
    harness.tap(Key::Escape);
    harness.tap(Key::G);
    CHECK(hullOf(harness, 0) == "coble");
    CHECK(hullOf(harness, 1) == "dory");
    CHECK(duelOn(harness).setup.entrants[0].loadout.missiles == 2);
    CHECK(duelOn(harness).setup.entrants[1].loadout.missiles == 3);
}

TEST_CASE("a pack's hull and weapon can be chosen, and are offered again next time") {
    AtTheDuel harness;
    harness.install("darts", dartPack);
    enterQuay(harness);
    harness.tap(Key::A);
    harness.tap(Key::S);
    harness.tap(Key::A);
    harness.tap(Key::G);
    CHECK(hullOf(harness, 0) == "dart");
    const game::Content& content = harness.top<DuelScreen>().live().content();
    CHECK(duelOn(harness).setup.entrants[0].loadout.weapons ==
          frontAndRear(test::ref<flight::Weapon>("needle", content)));
    CHECK(loadDuelOptions(harness.library, content).loadouts[0].hull ==
          test::ref<flight::Hull>("dart", content));
}

TEST_CASE("among hundreds of hulls, one is found by the start of its name") {
    AtTheDuel harness;
    std::string pack;
    for (int number = 0; number < 300; ++number)
        pack += fmt::format("[hulls.punt_{0}]\nlike = \"dory\"\ntitle = \"Punt {0} A\"\n", number);
    harness.install("punts", pack);
    enterQuay(harness);
    harness.tap(Key::R);
    REQUIRE(harness.screen() == "Hull by name");
    harness.devices.typed = "punt 217";
    harness.frames();
    harness.tap(Key::Enter);
    harness.tap(Key::G);
    CHECK(hullOf(harness, 0) == "punt_217");
}

TEST_CASE("a choice follows its row through a reload, and gives way if the row has gone") {
    AtTheDuel harness;
    harness.install("darts", dartPack);
    enterQuay(harness);
    harness.tap(Key::A);
    const std::string head =
        "version = 1\nid = \"darts\"\ntitle = \"Darts\"\n[hulls.punt]\nlike = \"dory\"\n";
    std::string expected = "dart";
    SUBCASE("moved") {
        harness.folder.write("packs/darts/pack.toml", head + dartPack);
    }
    SUBCASE("gone") {
        harness.folder.write("packs/darts/pack.toml", head);
        expected = "coble";
    }
    harness.tap(Key::F12);
    harness.tap(Key::G);
    CHECK(hullOf(harness, 0) == expected);
}

TEST_CASE("a weapon that the next rule set does not offer gives way to its usual one") {
    AtTheDuel harness;
    enterQuay(harness);
    harness.tap(Key::S);
    harness.tap(Key::A); // The petrel.
    harness.tap(Key::Escape);
    harness.tap(Key::Down, 4);
    harness.tap(Key::Right); // Classic rules
    harness.tap(Key::G, 2);
    const flight::Rules& rules = harness.top<DuelScreen>().live().content().flight;
    CHECK(duelOn(harness).setup.entrants[0].loadout.weapons == rules.loadout.weapons);
}

TEST_CASE("a faulty rules override is named, and the duel goes on without it") {
    AtTheDuel harness;
    harness.folder.write("rules/standard.toml", "[missile]\ndamage = -1\n");
    harness.tap(Key::Enter, 3);
    CHECK(harness.screen() == "duel");
    CHECK(harness.game.frame().notices.showing().find("standard.toml: line 2") !=
          std::string::npos);
}

TEST_CASE("the last match's set-up is offered when the game next starts") {
    AtTheDuel harness;
    launchShortMatch(harness);
    App again{harness.library, {}};
    openDuel(again.frame(), again.services());
    const DuelChoices& offered = *again.services().preferences.duel;
    CHECK(offered.ruleSet == "classic");
    CHECK(offered.bestOf == 1);
    CHECK(offered.hitsToWin[0] == 10);
}

TEST_CASE("a player who circles an enemy for long is told what else to try, once") {
    Harness harness{{.flag = "--duel"}};
    GameView& view = harness.top<DuelScreen>().live().view;
    flight::World world = duelOn(harness).world;
    world.conditions.weaponsHeld = false;
    world.shipOf(1).pose.position = placedBy(world.shipOf(0).pose, vectorOf(0, 600, 0));
    world.seats[0].controls.pitch = flight::fullDeflection;
    world.shipOf(0).speed = flight::Speed::of(40);

    std::string advice = "Circling? Slow down to turn inside, or 2 for the stern weapon";
    SUBCASE("at speed, with no charge") {
        world.shipOf(0).charge = {};
    }
    SUBCASE("at speed, and charged") {
        advice = "Circling? Hold Q as you turn, to drift round";
    }
    SUBCASE("at a crawl") {
        world.shipOf(0).speed = flight::slowestSeatSpeed;
        advice = "Circling? Speed up to turn faster, or 2 for the stern weapon";
    }
    SUBCASE("hands off, and with nothing astern") {
        world.shipOf(0).speed = flight::slowestSeatSpeed;
        world.seats[0].controls = {};
        world.seats[0].loadout.weapons[flight::View::Rear].reset();
        advice = "An enemy is close. Steer towards it";
    }

    Tips tips;
    const auto messageAfter = [&](Ticks wait) {
        view.say(0, "", oneTick);
        for (; wait > Ticks{}; wait -= oneTick)
            tips.offer(view, world);
        return std::string{std::string_view{view.effects().of(0).message}};
    };
    const bool crawling = world.shipOf(0).speed == flight::slowestSeatSpeed;
    CHECK(messageAfter(seconds(11)) ==
          (crawling ? "You have nearly stopped. Hold E to get under way" : ""));
    CHECK(messageAfter(seconds(2)) == advice);
    CHECK(messageAfter(seconds(20)).empty());
}

TEST_CASE("whoever opens the duel takes the seat that a person had last time") {
    AtTheDuel harness;
    storage::DuelOptions lastTime = storage::defaultDuelOptions(test::standard());
    lastTime.crew = {flight::PilotKind::Ace, std::nullopt};
    saveDuelOptions(lastTime, harness.library, test::standard());
    harness.plugIn(0);
    harness.tap(0, PadControl::South);
    REQUIRE(harness.screen() == "lobby");
    CHECK(harness.game.frame().input.seating().deviceOf(1) == input::padDevice(0));
}

TEST_CASE("the score has a figure for every side, the seat's own first") {
    const auto sidesShown = [](Teams teams) {
        AtTheDuel harness;
        storage::DuelOptions options = storage::defaultDuelOptions(test::standard());
        options.crew = {std::nullopt, flight::PilotKind::Idle, flight::PilotKind::Idle};
        options.bestOf = 3;
        options.teams = teams;
        const DuelScreen& screen = harness.open<DuelScreen>(std::make_shared<DuelChoices>(
            options, harness.game.services().resources.contentUnder()));
        std::vector<int> seats;
        for (const render::SeatFigure& figure : screen.roundsWon(2))
            seats.push_back(figure.seat);
        return seats;
    };
    CHECK(sidesShown(Teams::None) == std::vector{2, 0, 1});
    CHECK(sidesShown(Teams::OneAlone) == std::vector{2, 0});
}

} // namespace twinwake::ui
