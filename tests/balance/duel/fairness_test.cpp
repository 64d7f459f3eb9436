#include "support/content.hpp"
#include "twinwake/game/runner.hpp"

#include <doctest/doctest.h>

namespace twinwake::game {
namespace {

using flight::PilotKind;

/// How the game ended for each entrant, to the last bit and whichever seat they had.
std::uint64_t fateOfEntrants(DuelSetup setup, const std::vector<PilotKind>& pilots,
                             const std::vector<std::uint32_t>& seating, const Content& content) {
    const DuelSetup listed = setup;
    Lineup lineup;
    for (const std::uint32_t number : seating) {
        setup.entrants[lineup.size()] = listed.entrants[number];
        lineup.add(pilots[number]);
    }
    const Duel duel = playOut(test::shared(content), setup, lineup);

    Hasher fate;
    fate.add(duel.world.tick, duel.outcome->ending, duel.outcome->winningTeam);
    for (std::uint32_t number = 0; number < seating.size(); ++number) {
        const flight::Seat& seat =
            duel.world.seats[std::ranges::find(seating, number) - seating.begin()];
        const flight::Ship& ship = duel.world.shipOf(seat);
        fate.add(ship.pose, ship.energy, seat.shields, seat.heat, seat.tally.hits, seat.tally.shots,
                 seat.tally.kills);
    }
    return fate.value();
}

} // namespace

TEST_CASE("swapping the seats gives exactly the same game, for 200 seeds") {
    for (std::uint64_t seed = 1; seed <= 200; ++seed) {
        const std::vector pilots{PilotKind::Veteran,
                                 flight::namedPilots[seed % flight::namedPilots.size()]};
        const Content& content = seed % 5 == 0 ? test::classic() : test::standard();
        CAPTURE(seed);
        CHECK(fateOfEntrants(defaultDuel(content, seed), pilots, {0, 1}, content) ==
              fateOfEntrants(defaultDuel(content, seed), pilots, {1, 0}, content));
    }
}

TEST_CASE("every permutation of four entrants gives the same game, in every arena and mode") {
    const std::vector pilots{PilotKind::Veteran, PilotKind::Ace, PilotKind::Rookie,
                             PilotKind::Veteran};
    const Content& content = test::standard();
    const std::vector<Ref<flight::Hull>> hulls = offeredInDuels(content.flight.hulls);
    std::vector<Ref<PlayMode>> modes;
    for (const PlayMode& mode : content.arena.modes)
        if (mode.versus) modes.push_back(content.arena.modes.refTo(mode));
    REQUIRE(content.arena.arenas.size() >= modes.size());
    for (const Arena& row : content.arena.arenas) {
        const Ref<Arena> arena = content.arena.arenas.refTo(row);
        DuelSetup setup = defaultDuel(content, arena.raw, 4);
        setup.arena = arena;
        setup.mode = modes[arena.raw % modes.size()];
        setup.lengthPercent = 25;
        const bool teams = setup.seed % 2 == 0;
        for (Entrant& entrant : setup.entrants) {
            entrant.loadout.hull = hulls[std::size_t{entrant.number} * 2];
            if (teams) entrant.team %= 2;
        }
        std::vector<std::uint32_t> seating{0, 1, 2, 3};
        const std::uint64_t first = fateOfEntrants(setup, pilots, seating, test::standard());
        while (std::ranges::next_permutation(seating).found)
            CHECK(fateOfEntrants(setup, pilots, seating, test::standard()) == first);
    }
}

} // namespace twinwake::game
