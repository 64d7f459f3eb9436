#include "support/content.hpp"
#include "twinwake/game/surface.hpp"

#include <doctest/doctest.h>

namespace twinwake::game {
namespace {

using surface::tiles;

SurfaceGame surfaceDuel() {
    return start({.seed = 3, .mode = SurfaceMode::Duel, .system = galaxy::SystemId{1, 7}},
                 test::standard());
}

void run(SurfaceGame& game, Ticks time, const flight::SeatControls& controls = {}) {
    for (; time > Ticks{} && !game.outcome; time -= oneTick) {
        surface::Events events;
        step(game, controls, test::standard(), events);
    }
}

/// Puts the two craft high up, nose to nose and `gap` apart.
void faceOff(SurfaceGame& game, Length gap) {
    for (int seat = 0; seat < 2; ++seat) {
        surface::Craft& craft = game.world.craft[seat];
        craft.phase = surface::Phase::Flying;
        craft.position = {tiles(16), tiles(30), tiles(40) + gap * seat};
        craft.attitude.heading = halfTurn * seat;
    }
}

constexpr flight::Controls hovering{.buttons = {flight::Button::Hover}};
constexpr flight::Controls firing{.buttons = {flight::Button::Hover, flight::Button::Fire}};

} // namespace

TEST_CASE("the score game ends with the third life") {
    SurfaceGame game = start({.handling = {surface::Handling::Classic}}, test::standard());
    run(game, seconds(60),
        {flight::Controls{.leanAhead = 127, .buttons = {flight::Button::Thrust}}});
    REQUIRE(game.outcome);
    CHECK(game.world.craft[0].lives == 0);
    CHECK_FALSE(game.outcome->winner);
}

TEST_CASE("over a planet, the seat that shoots down its rival's last craft wins") {
    for (const int gunner : {0, 1}) {
        SurfaceGame game = surfaceDuel();
        faceOff(game, tiles(8));
        game.world.craft[1 - gunner].lives = 1;
        flight::SeatControls controls{hovering, hovering};
        controls[gunner] = firing;
        run(game, seconds(3), controls);
        REQUIRE(game.outcome);
        CHECK(game.outcome->winner == gunner);
        CHECK(game.world.craft[1 - gunner].crash == surface::Crash::Shot);
    }
}

TEST_CASE("over a planet, a dead heat is a draw, by gunfire or by collision") {
    for (const Length gap : {tiles(8), tiles(1)}) {
        SurfaceGame game = surfaceDuel();
        faceOff(game, gap);
        game.world.craft[0].lives = game.world.craft[1].lives = 1;
        run(game, seconds(3), {firing, firing});
        REQUIRE(game.outcome);
        CHECK_FALSE(game.outcome->winner);
    }
}

TEST_CASE("a game is over a system's planet, a pack's landscape, or the default one") {
    const Content& content = test::withPack(R"([landscapes.ice]
                                               like = "saltings"
                                               title = "The Floes"
                                               climate = "frozen")");
    const SurfaceSetup floes{.landscape = test::ref<surface::Landscape>("ice", content)};
    CHECK(start(floes, content).world.planet.land.climate == surface::Climate::Frozen);
    CHECK(placeOf(floes, content) == "The Floes");
    CHECK(placeOf({}, content) == "The Saltings");
    CHECK(placeOf({.system = galaxy::SystemId{2, 5}}, content) == content.chart[{2, 5}].name);
}

TEST_CASE("a new life is sheltered until it fires") {
    SurfaceGame game = surfaceDuel();
    game.world.craft[1].hull = 0;
    run(game, seconds(5) / 2 + beats(1));
    faceOff(game, tiles(8));
    run(game, seconds(2), {firing, hovering});
    CHECK(game.world.craft[1].hull == 20);
    run(game, seconds(1) / 4, {firing, firing});
    CHECK(game.world.craft[1].hull < 20);
}

TEST_CASE("when a surface duel's time runs out, the less damaged craft wins") {
    SurfaceGame game = surfaceDuel();
    game.world.craft[0].hull = 9;
    run(game, seconds(300));
    REQUIRE(game.outcome);
    CHECK(game.outcome->winner == 1);
}

} // namespace twinwake::game
