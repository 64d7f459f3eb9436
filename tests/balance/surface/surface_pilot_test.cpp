#include "elite/game/surface.hpp"
#include "elite/surface/pilot.hpp"

#include <doctest/doctest.h>

namespace elite::game {
namespace {

using surface::Errand;

/// Lander's landscape for seed 0, and planets from all over the galaxies for the rest.
SurfaceGame gameOnPlanet(int seed, SurfaceMode mode) {
    const galaxy::SystemId system{1 + seed % 8, seed * 37 % 256};
    return start({.seed = static_cast<std::uint64_t>(seed),
                  .mode = mode,
                  .system = seed == 0 ? std::nullopt : std::optional{system},
                  .handling = {surface::Handling::Classic, surface::Handling::Classic}},
                 {});
}

template <class Watcher>
void flyUntil(SurfaceGame& game, Errand errand, Ticks limit, Watcher finished) {
    std::array pilots{surface::Pilot{errand, pilotStream(game.setup, 0)},
                      surface::Pilot{errand, pilotStream(game.setup, 1)}};
    const Rules rules;
    surface::Events events;
    while (game.world.tick < limit && !game.outcome && !finished(events)) {
        flight::SeatControls controls;
        for (flight::SeatIndex seat = 0; seat < game.world.craft.size(); ++seat)
            controls[seat] = pilots[seat].fly(game.world, seat);
        events.clear();
        step(game, controls, rules, events);
    }
}

} // namespace

TEST_CASE("the surface pilot flies 30 tiles out and lands again on at least 99 of 100 planets") {
    int home = 0;
    for (int seed = 0; seed < 100; ++seed) {
        SurfaceGame game = gameOnPlanet(seed, SurfaceMode::Score);
        const surface::Craft& craft = game.world.craft[0];
        Length furthest;
        flyUntil(game, Errand::RoundTrip, seconds(90), [&](const surface::Events&) {
            furthest = std::max(
                furthest, length(surface::flat(surface::wayBetween(craft.berth, craft.position))));
            return craft.landings > 0 || !craft.whole();
        });
        home += craft.landings == 1 && furthest >= surface::tiles(30) ? 1 : 0;
    }
    CHECK(home >= 99);
}

TEST_CASE("the surface pilot scores, and comes home for fuel") {
    int refuelled = 0;
    for (int seed = 0; seed < 6; ++seed) {
        SurfaceGame game = gameOnPlanet(seed, SurfaceMode::Score);
        const surface::Craft& craft = game.world.craft[0];
        flyUntil(game, Errand::Fight, seconds(240),
                 [&](const surface::Events&) { return craft.landings > 0; });
        CAPTURE(seed);
        CHECK(craft.score > 700);
        CHECK((craft.lives == 3 || craft.crash == surface::Crash::Rock));
        refuelled += craft.landings;
    }
    CHECK(refuelled >= 4);
}

TEST_CASE("surface duels between computer pilots are settled by gunfire, for either seat") {
    std::array<int, 2> wins{};
    int shotDown = 0;
    int crashes = 0;
    for (int seed = 0; seed < 20; ++seed) {
        SurfaceGame game = gameOnPlanet(seed, SurfaceMode::Duel);
        flyUntil(game, Errand::Fight, surfaceDuelLimit, [&](const surface::Events& events) {
            for (const surface::Event& event : events) {
                if (event.kind != surface::EventKind::Crashed) continue;
                ++crashes;
                shotDown += game.world.craft[*event.seat].crash == surface::Crash::Shot ? 1 : 0;
            }
            return false;
        });
        REQUIRE(game.outcome);
        if (game.outcome->winner) ++wins[*game.outcome->winner];
    }
    CHECK(shotDown * 10 >= crashes * 8);
    CHECK(std::min(wins[0], wins[1]) >= 5);
}

} // namespace elite::game
