#include "career/descent_screen.hpp"
#include "career/flight_screen.hpp"
#include "replays/replay_screen.hpp"
#include "support/careers.hpp"
#include "surface/surface_entry.hpp"
#include "surface/surface_screen.hpp"
#include "twinwake/storage/recent_replays.hpp"
#include "twinwake/storage/scores.hpp"
#include "ui/harness.hpp"

#include <doctest/doctest.h>

namespace twinwake::ui {
namespace {

using input::Key;
using input::PadControl;
using surface::Phase;

void holdKey(test::Harness& harness, Key key, float secondsHeld) {
    harness.devices.press(key);
    harness.wait(secondsHeld);
    harness.devices.release(key);
}

void openPlanets(test::Harness& harness) {
    openSurface(harness.game.frame(), harness.game.services());
    harness.frames();
}

const surface::Craft& landerOf(test::Harness& harness, flight::SeatIndex seat = 0) {
    return harness.top<SurfaceScreen>().game().world.craft[seat];
}

} // namespace

TEST_CASE("by keys, a newcomer takes off, hovers, and lands by letting go") {
    test::Harness harness;
    openPlanets(harness);
    harness.tap(Key::Enter, 2);
    REQUIRE(harness.screen() == "surface");
    holdKey(harness, Key::E, 0.6F);
    holdKey(harness, Key::Q, 4);
    CHECK(landerOf(harness).phase == Phase::Flying);
    CHECK(landerOf(harness).approachSpeed() < surface::perSecond(surface::tiles(1, 6)));
    harness.wait(8);
    CHECK(landerOf(harness).landings == 1);
}

TEST_CASE("by pad alone, a duel is set up against the computer and flown") {
    test::Harness harness;
    harness.plugIn(0);
    openPlanets(harness);
    harness.tap(0, PadControl::Down);
    harness.tap(0, PadControl::South, 2);
    REQUIRE(harness.screen() == "surface");
    harness.push(0, PadControl::RightBumper);
    harness.wait(2);
    CHECK(landerOf(harness, 0).phase == Phase::Flying);
    CHECK(landerOf(harness, 1).phase == Phase::Flying);
}

TEST_CASE("four pads sit down to each game for several over a planet, and each has a view") {
    for (const int row : {1, 2, 3}) {
        test::Harness harness;
        for (int pad = 0; pad < 4; ++pad)
            harness.plugIn(pad);
        openPlanets(harness);
        harness.tap(0, PadControl::Down, row);
        for (const int pad : {0, 1, 2, 3, 0})
            harness.tap(pad, PadControl::South);
        REQUIRE(harness.screen() == "surface");
        const game::SurfaceGame& played = harness.top<SurfaceScreen>().game();
        CHECK(played.setup.mode == every<game::SurfaceMode>[row]);
        REQUIRE(played.world.craft.size() == 4);

        harness.wait(3);
        const Length height = landerOf(harness, 3).position.y;
        harness.push(3, PadControl::RightBumper);
        harness.wait(2);
        CHECK(landerOf(harness, 3).position.y > height + surface::tiles(4));
        CHECK(landerOf(harness, 2).position.y < height + surface::tiles(4));
    }
}

TEST_CASE("a rescue with a computer pilot's help sets no mark for a crew of people") {
    test::Harness harness;
    harness.install("brief", "[surface_rescue]\ntime_limit_seconds = 30\ngoals = [1, 1, 1, 1]");
    harness.plugIn(0);
    openPlanets(harness);
    harness.tap(0, PadControl::Down, 3);
    harness.tap(0, PadControl::South, 2);
    REQUIRE(harness.waitFor("Well done", 40));
    CHECK(storage::bestScore(harness.library, "rescue_1_of_2") >= 1);
    CHECK_FALSE(storage::bestScore(harness.library, "rescue_2"));
    CHECK_FALSE(storage::bestScore(harness.library, "surface_assisted"));
}

TEST_CASE("a pack's landscape is offered as soon as the pack is reloaded") {
    test::Harness harness;
    openPlanets(harness);
    harness.install("ice", "[landscapes.floes]\nlike = \"saltings\"\nclimate = \"frozen\"");
    harness.frames();
    harness.tap(Key::Down, 4);
    harness.tap(Key::Left);
    harness.tap(Key::Up, 4);
    harness.tap(Key::Enter, 2);
    REQUIRE(harness.screen() == "surface");
    CHECK(harness.top<SurfaceScreen>().game().world.planet.land.climate ==
          test::ref<surface::Climate>("frozen"));
}

TEST_CASE("a score is kept on leaving, and the game can be watched again") {
    test::Harness harness;
    harness.install("range",
                    R"(surface.layout.fixtures = [{ x = 4, z = 7, scenery = "false_lamp" }])");
    openPlanets(harness);
    harness.tap(Key::Enter, 2);
    holdKey(harness, Key::Space, 0.5F);
    harness.wait(5);
    const int score = landerOf(harness).score;
    REQUIRE(score == 100);

    toolkit::Frame& frame = harness.game.frame();
    ui::Services& services = harness.game.services();
    frame.screens.backToTitle();
    harness.frames();
    CHECK(storage::bestScore(harness.library, "surface_assisted") == score);
    const auto replays = storage::recentReplays(harness.library);
    REQUIRE(replays.size() == 1);
    frame.open<ReplayScreen>(services.resources, replays[0].file);
    harness.wait(6);
    const auto& watched =
        std::get<game::SurfaceGame>(harness.top<ReplayScreen>().playback().game());
    CHECK(watched.world.craft[0].score == score);
}

TEST_CASE("a lost score game ends in its result, and then the menus") {
    test::Harness harness;
    openPlanets(harness);
    harness.tap(Key::Enter);
    harness.tap(Key::Down, 2);
    harness.tap(Key::Right);
    harness.tap(Key::Up, 2);
    harness.tap(Key::Enter);
    REQUIRE(landerOf(harness).handling == surface::Handling::Classic);
    for (int life = 0; life < 3; ++life) {
        harness.wait(life > 0 ? 7 : 0);
        holdKey(harness, Key::E, 0.3F);
    }
    REQUIRE(harness.waitFor("No skiffs left", 12));
    harness.tap(Key::Space, 5); // Still firing.
    CHECK(harness.screen() == "No skiffs left");
    harness.tap(Key::Escape);
    harness.frames(2);
    CHECK(harness.screen() == "lobby");
}

TEST_CASE("a slow approach offers a descent, which leads to the trading post and back to orbit") {
    test::Sortie sortie;
    sortie.career.commander.fuel = {};
    sortie.own().pose.position = sortie.career.bodies->planet - forward * Length::of(36'000);
    test::Harness harness;
    const auto live = std::make_shared<LiveGame>(
        harness.game.frame(), harness.game.services().resources,
        game::Runner::resuming(test::shared(sortie.content), sortie.career), Seats{0});
    const auto& career = live->state<game::Career>();
    harness.game.frame().open<FlightScreen>(harness.game.services(), live);
    REQUIRE(harness.waitFor("Descend?", 5));
    harness.wait(1);
    harness.tap(Key::Enter);
    REQUIRE(harness.screen() == "descent");

    // Lean towards the arrow, and let go on nearing the pad.
    for (int frame = 0; frame < 3'000 && harness.screen() == "descent"; frame += 10) {
        const surface::Craft& craft = harness.top<DescentScreen>().world().craft[0];
        const Vector way = surface::wayBetween(craft.position + craft.velocity * 60, craft.berth);
        const Length slack = surface::tiles(3, 2);
        harness.devices.held.set(Key::W, way.z > slack);
        harness.devices.held.set(Key::S, way.z < -slack);
        harness.devices.held.set(Key::D, way.x > slack);
        harness.devices.held.set(Key::A, way.x < -slack);
        harness.frames(10);
    }
    REQUIRE(harness.screen() == "trading post");
    CHECK(career.commander.fuel == test::standard().chart.tank);
    harness.tap(Key::Right);
    CHECK(holdUsed(career.commander, sortie.content) == 1);
    harness.devices.moveMouse({480, 280});
    harness.tap(Key::MouseLeft);
    CHECK(holdUsed(career.commander, sortie.content) == 2);

    harness.tap(Key::Escape);
    holdKey(harness, Key::E, 8);
    CHECK(harness.screen() == "career flight");
    CHECK(career.world.shipOf(0).speed == game::descentSpeed);
    harness.frames();
    holdKey(harness, Key::E, 1);
    CHECK(career.world.shipOf(0).speed > game::descentSpeed);
}

TEST_CASE("the banners of a surface duel make way for its result") {
    test::Harness harness;
    harness.install("brief", "[surface_duel]\ntime_limit_seconds = 1");
    openPlanets(harness);
    harness.tap(Key::Down);
    harness.tap(Key::Enter, 2);
    const SurfaceScreen& screen = harness.top<SurfaceScreen>();
    const auto bannerStrokes = [&] {
        const render::Canvas canvas{harness.picture, {1280, 720}};
        screen.draw(canvas);
        return std::ranges::count_if(harness.picture.shapes, [&](const render::Shape& shape) {
            return shape.kind == render::Shape::Kind::Line && shape.size > 3 && shape.glows &&
                   shape.colour == canvas.palette().frame;
        });
    };
    harness.wait(1.5F);
    CHECK(bannerStrokes() > 0);
    REQUIRE(harness.waitFor("Gunfight over", 10));
    CHECK(bannerStrokes() == 0);
}

} // namespace twinwake::ui
