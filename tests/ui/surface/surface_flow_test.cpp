#include "career/flight_screen.hpp"
#include "replays/replay_screen.hpp"
#include "support/careers.hpp"
#include "surface/descent_screen.hpp"
#include "surface/surface_entry.hpp"
#include "surface/surface_screen.hpp"
#include "twinwake/storage/recent_replays.hpp"
#include "twinwake/storage/scores.hpp"
#include "ui/couch.hpp"

#include <doctest/doctest.h>

namespace twinwake::ui {
namespace {

using input::Key;
using input::PadControl;
using surface::Phase;

void holdKey(test::Couch& couch, Key key, float secondsHeld) {
    couch.devices.press(key);
    couch.wait(secondsHeld);
    couch.devices.release(key);
}

void openPlanets(test::Couch& couch) {
    openSurface(couch.game.context());
    couch.frames();
}

const surface::Craft& landerOf(test::Couch& couch, flight::SeatIndex seat = 0) {
    return couch.top<SurfaceScreen>().game().world.craft[seat];
}

} // namespace

TEST_CASE("by keys, a newcomer takes off, hovers, and lands by letting go") {
    test::Couch couch;
    openPlanets(couch);
    couch.tap(Key::Enter, 2);
    REQUIRE(couch.screen() == "surface");
    holdKey(couch, Key::E, 0.6F);
    holdKey(couch, Key::Q, 4);
    CHECK(landerOf(couch).phase == Phase::Flying);
    CHECK(landerOf(couch).approachSpeed() < surface::landingSpeed / 10);
    couch.wait(8);
    CHECK(landerOf(couch).landings == 1);
}

TEST_CASE("by pad alone, a duel is set up against the computer and flown") {
    test::Couch couch;
    couch.plugIn(0);
    openPlanets(couch);
    couch.tap(0, PadControl::Down);
    couch.tap(0, PadControl::South, 2);
    REQUIRE(couch.screen() == "surface");
    couch.push(0, PadControl::RightBumper);
    couch.wait(2);
    CHECK(landerOf(couch, 0).phase == Phase::Flying);
    CHECK(landerOf(couch, 1).phase == Phase::Flying);
}

TEST_CASE("a score is kept on leaving, and the game can be watched again") {
    test::Couch couch;
    openPlanets(couch);
    couch.tap(Key::Enter, 2);
    // Parked, the lander turns on the spot to face the rockets beside the pad.
    couch.devices.press(Key::D);
    couch.wait(1);
    couch.devices.press(Key::W);
    holdKey(couch, Key::Space, 0.5F);
    couch.wait(5);
    const int score = landerOf(couch).score;
    REQUIRE(score > surface::startingScore);

    Context& context = couch.game.context();
    context.screens.backToTitle();
    couch.frames();
    CHECK(storage::bestScore(context.data, "surface_assisted") == score);
    const auto replays = storage::recentReplays(context.data);
    REQUIRE(replays.size() == 1);
    context.open<ReplayScreen>(replays[0].file);
    couch.wait(6);
    const auto& watched = std::get<game::SurfaceGame>(couch.top<ReplayScreen>().playback().game());
    CHECK(watched.world.craft[0].score == score);
}

TEST_CASE("a lost score game ends in its result, and then the menus") {
    test::Couch couch;
    openPlanets(couch);
    couch.tap(Key::Enter);
    couch.tap(Key::Down, 2);
    couch.tap(Key::Right);
    couch.tap(Key::Up, 2);
    couch.tap(Key::Enter);
    REQUIRE(landerOf(couch).handling == surface::Handling::Classic);
    for (int life = 0; life < surface::startingLives; ++life) {
        couch.wait(life > 0 ? 7 : 0);
        holdKey(couch, Key::E, 0.3F);
    }
    REQUIRE(couch.waitFor("GAME OVER", 12));
    couch.tap(Key::Space, 5); // Still firing.
    CHECK(couch.screen() == "GAME OVER");
    couch.tap(Key::Escape);
    couch.frames(2);
    CHECK(couch.screen() == "lobby");
}

TEST_CASE("a slow approach offers a descent, which leads to the trading post and back to orbit") {
    test::Sortie sortie;
    sortie.career.commander.fuel = {};
    sortie.own().pose.position = sortie.career.bodies->planet - forward * Length::of(36'000);
    test::Couch couch;
    couch.game.context().open<FlightScreen>(sortie.career);
    REQUIRE(couch.waitFor("DESCEND?", 5));
    couch.wait(1);
    couch.tap(Key::Enter);
    REQUIRE(couch.screen() == "descent");

    // Lean towards the arrow, and let go on nearing the pad.
    for (int frame = 0; frame < 3'000 && couch.screen() == "descent"; frame += 10) {
        const surface::Craft& craft = couch.top<DescentScreen>().world().craft[0];
        const Vector way = surface::wayBetween(craft.position + craft.velocity * 60, craft.berth);
        const Length slack = surface::tiles(3, 2);
        couch.devices.held.set(Key::W, way.z > slack);
        couch.devices.held.set(Key::S, way.z < -slack);
        couch.devices.held.set(Key::D, way.x > slack);
        couch.devices.held.set(Key::A, way.x < -slack);
        couch.frames(10);
    }
    REQUIRE(couch.screen() == "trading post");
    CHECK(sortie.career.commander.fuel == galaxy::fullTank);
    couch.tap(Key::Right);
    CHECK(holdUsed(sortie.career.commander) == 1);
    couch.devices.moveMouse({480, 280});
    couch.tap(Key::MouseLeft);
    CHECK(holdUsed(sortie.career.commander) == 2);

    couch.tap(Key::Escape);
    holdKey(couch, Key::E, 8);
    CHECK(couch.screen() == "career flight");
    CHECK(sortie.own().speed == game::descentSpeed);
    couch.frames();
    holdKey(couch, Key::E, 1);
    CHECK(sortie.own().speed > game::descentSpeed);
}

} // namespace twinwake::ui
