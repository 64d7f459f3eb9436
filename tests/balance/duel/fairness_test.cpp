#include "twinwake/game/play_out.hpp"
#include "twinwake/storage/rules_file.hpp"

#include <doctest/doctest.h>

namespace twinwake::game {
namespace {

using flight::PilotKind;

/// How the game ended for each entrant, to the last bit and whichever seat they had.
std::uint64_t fateOfEntrants(DuelSetup setup, const std::vector<PilotKind>& pilots,
                             const std::vector<std::uint32_t>& seating, storage::RuleSet set) {
    const DuelSetup listed = setup;
    Lineup lineup;
    for (const std::uint32_t number : seating) {
        setup.entrants[lineup.size()] = listed.entrants[number];
        lineup.add(pilots[number]);
    }
    const Duel duel = playOut(setup, lineup, storage::builtInRules(set));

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
        const std::vector pilots{PilotKind::Veteran, every<PilotKind>[seed % countOf<PilotKind>]};
        const auto set = seed % 5 == 0 ? storage::RuleSet::Classic : storage::RuleSet::Modern;
        CAPTURE(seed);
        CHECK(fateOfEntrants(defaultDuel(seed), pilots, {0, 1}, set) ==
              fateOfEntrants(defaultDuel(seed), pilots, {1, 0}, set));
    }
}

TEST_CASE("every permutation of four entrants gives the same game, in every arena") {
    const std::vector pilots{PilotKind::Veteran, PilotKind::Ace, PilotKind::Rookie,
                             PilotKind::Veteran};
    for (const Arena arena : every<Arena>) {
        DuelSetup setup = defaultDuel(static_cast<std::uint64_t>(arena), 4);
        setup.arena = arena;
        const bool teams = setup.seed % 2 == 0;
        for (Entrant& entrant : setup.entrants) {
            entrant.loadout.hull = duelShips[std::size_t{entrant.number} * 2];
            if (teams) entrant.team %= 2;
        }
        std::vector<std::uint32_t> seating{0, 1, 2, 3};
        const std::uint64_t first =
            fateOfEntrants(setup, pilots, seating, storage::RuleSet::Modern);
        while (std::ranges::next_permutation(seating).found)
            CHECK(fateOfEntrants(setup, pilots, seating, storage::RuleSet::Modern) == first);
    }
}

} // namespace twinwake::game
