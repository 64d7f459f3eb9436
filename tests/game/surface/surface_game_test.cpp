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

TEST_CASE("the score game ends after three minutes, with the score that was made") {
    SurfaceGame game = start(SurfaceSetup{}, test::standard());
    CHECK(game.world.craft[0].score == 0);
    game.world.craft[0].score = 700;
    run(game, seconds(200));
    REQUIRE(game.outcome);
    CHECK(game.outcome->tick == seconds(180));
    CHECK(game.world.craft[0].lives == 3);
    CHECK(resultOf(game)->score == 700);
}

TEST_CASE("over a planet, the seat that shoots down its rival for the third time wins") {
    for (const int gunner : {0, 1}) {
        SurfaceGame game = surfaceDuel();
        faceOff(game, tiles(8));
        game.world.craft[gunner].tally = 2;
        flight::SeatControls controls{hovering, hovering};
        controls[gunner] = firing;
        run(game, seconds(3), controls);
        REQUIRE(game.outcome);
        CHECK(game.outcome->winner == gunner);
        CHECK(game.world.craft[1 - gunner].crash == surface::Crash::Shot);
    }
}

TEST_CASE("over a planet, a dead heat is a draw, from afar or at close quarters") {
    for (const Length gap : {tiles(8), tiles(1)}) {
        SurfaceGame game = surfaceDuel();
        faceOff(game, gap);
        game.world.craft[0].tally = game.world.craft[1].tally = 2;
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
    CHECK(start(floes, content).world.planet.land.climate ==
          test::ref<surface::Climate>("frozen", content));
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

TEST_CASE("landers that collide bounce apart, for one hit each") {
    SurfaceGame game = surfaceDuel();
    faceOff(game, tiles(2));
    game.world.craft[0].velocity.z = tiles(8) / ticksPerSecond;
    run(game, seconds(2), {hovering, hovering});
    CHECK(game.world.craft[0].hull == 19);
    CHECK(game.world.craft[1].hull == 19);
    CHECK(game.world.craft[1].position.z - game.world.craft[0].position.z > tiles(4));
}

TEST_CASE("two who lean towards each other and fire have a gunfight, and one of them wins it") {
    int won = 0;
    int shotDown = 0;
    int lost = 0;
    for (std::uint64_t seed = 1; seed <= 10; ++seed) {
        SurfaceGame game = start({.seed = seed,
                                  .mode = SurfaceMode::Duel,
                                  .system = systemForSeed(test::standard().chart, seed)},
                                 test::standard());
        const auto charging = [&game](int seat) {
            const surface::Craft& craft = game.world.craft[seat];
            flight::Controls controls{.buttons = {flight::Button::Fire}};
            controls.leanRight = static_cast<flight::Deflection>(craft.pad == 0 ? 42 : -42);
            controls.buttons.set(flight::Button::Thrust,
                                 craft.phase == surface::Phase::Parked ||
                                     game.world.tick - craft.since < seconds(1) / 2);
            return controls;
        };
        run(game, seconds(1) / 4, {charging(0)}); // No two people start on the same tick.
        while (!game.outcome) {
            surface::Events events;
            step(game, {charging(0), charging(1)}, test::standard(), events);
            for (const surface::Event& event : events) {
                if (event.kind != surface::EventKind::Crashed) continue;
                ++lost;
                if (game.world.craft[event.seat.value()].crash == surface::Crash::Shot) ++shotDown;
            }
        }
        if (game.outcome->winner) ++won;
    }
    CHECK(shotDown * 10 >= lost * 9);
    CHECK(won >= 8);
}

} // namespace twinwake::game
