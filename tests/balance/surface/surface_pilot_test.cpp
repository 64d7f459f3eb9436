#include "twinwake/game/surface_pilots.hpp"

#include <doctest/doctest.h>

namespace twinwake::game {
namespace {

/// Lander's landscape for seed 0, and planets from all over the galaxies for the rest.
SurfaceSetup onSomePlanet(std::uint64_t seed, SurfaceMode mode) {
    return {.seed = seed,
            .mode = mode,
            .system = seed == 0 ? std::nullopt : std::optional{systemForSeed(seed)},
            .handling = {surface::Handling::Classic, surface::Handling::Classic}};
}

} // namespace

TEST_CASE("the surface pilot flies 30 tiles out and lands again on at least 99 of 100 planets") {
    int home = 0;
    for (int seed = 0; seed < 100; ++seed) {
        UnmannedSurfaceGame flown{onSomePlanet(seed, SurfaceMode::Score),
                                  surface::Errand::RoundTrip};
        const surface::World& world = flown.game().world;
        const surface::Craft& craft = world.craft[0];
        Length furthest;
        while (world.tick < seconds(90) && craft.landings == 0 && craft.whole()) {
            flown.tick();
            const Vector way = surface::flat(surface::wayBetween(craft.berth, craft.position));
            furthest = std::max(furthest, length(way));
        }
        home += craft.landings == 1 && furthest >= surface::tiles(30) ? 1 : 0;
    }
    CHECK(home >= 99);
}

TEST_CASE("the surface pilot scores, and comes home for fuel") {
    int refuelled = 0;
    for (int seed = 0; seed < 8; ++seed) {
        UnmannedSurfaceGame flown{onSomePlanet(seed, SurfaceMode::Score)};
        const surface::Craft& craft = flown.game().world.craft[0];
        while (flown.game().world.tick < seconds(240) && craft.landings == 0 && craft.whole())
            flown.tick();
        CAPTURE(seed);
        CHECK(craft.score > 600);
        CHECK((craft.whole() || craft.crash == surface::Crash::Rock));
        refuelled += craft.landings;
    }
    CHECK(refuelled >= 4);
}

TEST_CASE("surface duels between computer pilots are settled by gunfire, for either seat") {
    std::array<int, 2> wins{};
    int shotDown = 0;
    int crashes = 0;
    for (int seed = 0; seed < 30; ++seed) {
        UnmannedSurfaceGame flown{onSomePlanet(seed, SurfaceMode::Duel)};
        const SurfaceGame& duel = flown.game();
        while (!finished(duel)) {
            flown.tick();
            for (const surface::Event& event : flown.events()) {
                if (event.kind != surface::EventKind::Crashed) continue;
                ++crashes;
                shotDown += duel.world.craft[*event.seat].crash == surface::Crash::Shot ? 1 : 0;
            }
        }
        if (duel.outcome->winner) ++wins[*duel.outcome->winner];
    }
    CHECK(shotDown * 10 >= crashes * 9);
    CHECK(std::min(wins[0], wins[1]) >= 8);
}

TEST_CASE("over a planet an ace beats a veteran, and a veteran a rookie") {
    using enum flight::PilotKind;
    const Rules rules;
    for (const auto& [better, worse] : {std::pair{Ace, Veteran}, {Veteran, Rookie}}) {
        int wins = 0;
        for (int seed = 0; seed < 12; ++seed) {
            SurfaceGame duel = start(onSomePlanet(seed, SurfaceMode::Duel), rules);
            SurfacePilots pilots;
            pilots.seat(0, seed, better);
            pilots.seat(1, seed, worse);
            for (surface::Events events; !finished(duel); events.clear())
                step(duel, pilots.fill({}, duel.world), rules, events);
            wins += duel.outcome->winner == 0 ? 1 : 0;
        }
        CHECK(wins >= 9);
    }
}

} // namespace twinwake::game
