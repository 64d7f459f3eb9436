#include "support/content.hpp"
#include "twinwake/game/runner.hpp"

#include <doctest/doctest.h>

namespace twinwake::game {
namespace {

/// The default landscape for seed 0, and planets from all over the galaxies for the rest.
SurfaceSetup onSomePlanet(std::uint64_t seed, SurfaceMode mode) {
    return {.seed = seed,
            .mode = mode,
            .system = seed == 0 ? std::nullopt
                                : std::optional{systemForSeed(test::standard().chart, seed)},
            .handling = {surface::Handling::Classic, surface::Handling::Classic}};
}

Runner flownBy(const Lineup& lineup, std::uint64_t seed) {
    const SurfaceMode mode = lineup.size() == 2 ? SurfaceMode::Duel : SurfaceMode::Score;
    return {test::shared(test::standard()), onSomePlanet(seed, mode), lineup};
}

constexpr auto surfaceVeteran = flight::PilotKind::Veteran;

} // namespace

TEST_CASE("the surface pilot flies 30 tiles out and lands again on at least 99 of 100 planets") {
    int home = 0;
    for (int seed = 0; seed < 100; ++seed) {
        Runner flown = flownBy({surfaceVeteran}, seed);
        flown.seat(0, surfaceVeteran, surface::Errand::RoundTrip);
        const surface::World& world = flown.state<SurfaceGame>().world;
        const surface::Craft& craft = world.craft[0];
        Length furthest;
        while (world.tick < seconds(90) && craft.landings == 0 && craft.whole()) {
            flown.step();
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
        Runner flown = flownBy({surfaceVeteran}, seed);
        const surface::Craft& craft = flown.state<SurfaceGame>().world.craft[0];
        while (flown.state<SurfaceGame>().world.tick < seconds(180) && craft.landings == 0 &&
               craft.whole())
            flown.step();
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
        Runner flown = flownBy({surfaceVeteran, surfaceVeteran}, seed);
        const SurfaceGame& duel = flown.state<SurfaceGame>();
        while (!finished(duel)) {
            flown.step();
            for (const surface::Event& event : flown.events().ground) {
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
    for (const auto& [better, worse] : {std::pair{Ace, Veteran}, {Veteran, Rookie}}) {
        int wins = 0;
        for (int seed = 0; seed < 12; ++seed) {
            Runner duel = flownBy({better, worse}, seed);
            duel.playOut();
            wins += duel.state<SurfaceGame>().outcome->winner == 0 ? 1 : 0;
        }
        CHECK(wins >= 9);
    }
}

} // namespace twinwake::game
