// Plays games of every mode and prints their hashes, using nothing but the core. tools/same-bits
// builds it in several ways and compares what they print. It takes the file from rules_image.cpp.

#include "twinwake/game/bot.hpp"
#include "twinwake/game/play_out.hpp"
#include "twinwake/game/surface_pilots.hpp"

#include <fstream>
#include <iostream>

namespace {

using namespace twinwake;
using namespace twinwake::game;

template <class State>
void print(std::string_view what, std::uint64_t seed, const State& state) {
    std::cout << what << ", seed " << seed << ": " << state.world.tick.raw << " ticks, hash "
              << Hasher{}.add(state).value() << '\n';
}

/// Between them, the seeds cover every arena, pilot, ship, laser and number of seats.
void playDuels(std::string_view what, const Rules& rules) {
    for (std::uint64_t seed = 0; seed < 9; ++seed) {
        DuelSetup setup = defaultDuel(seed, 2 + seed % 3);
        setup.arena = every<Arena>[seed % countOf<Arena>];
        Lineup lineup{flight::PilotKind::Ace};
        for (Entrant& entrant : setup.entrants) {
            const std::uint64_t turn = seed + entrant.number;
            entrant.loadout.ship = duelShips[turn % duelShips.size()];
            entrant.loadout.lasers =
                frontAndRear(every<flight::Laser>[turn % countOf<flight::Laser>]);
            if (entrant.number > 0)
                lineup.add(every<flight::PilotKind>[turn % countOf<flight::PilotKind>]);
        }
        print(what, seed, playOut(setup, lineup, rules));
    }
}

void playSurfaces() {
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
        SurfaceSetup setup{.seed = seed, .mode = every<SurfaceMode>[seed % countOf<SurfaceMode>]};
        if (seed > 0) setup.system = systemForSeed(seed);
        UnmannedSurfaceGame flown{setup};
        while (flown.game().world.tick < seconds(60))
            flown.tick();
        print("surface", seed, flown.game());
    }
}

void playCareers(const Rules& rules) {
    for (std::uint64_t seed = 0; seed < 2; ++seed) {
        Bot bot{seed, rules};
        for (int run = 0; run < 3; ++run)
            static_cast<void>(bot.makeRun());
        print("career", seed, bot.career());
    }
}

/// With waves that grow steeply, to reach the Thargoids and the end soon.
void playInvasions(Rules rules) {
    rules.invasion.growth = 30;
    rules.invasion.thargoidsFrom = 2;
    using enum flight::PilotKind;
    print("invasion", 0, playOut(defaultInvasion(0, 2), {Veteran, Rookie}, rules));
}

static_assert(modeNames.size() == 3, "a new mode needs some games here");

} // namespace

int main(int argc, char** argv) {
    static_assert(std::is_trivially_copyable_v<Rules>);
    std::array<Rules, 2> rules;
    std::ifstream image{argc == 2 ? argv[1] : "", std::ios::binary};
    if (!image.read(reinterpret_cast<char*>(rules.data()), sizeof rules) || image.peek() != EOF) {
        std::cerr
            << "Give the path of an image of the rules, of the size that this build expects\n";
        return 2;
    }
    const auto& [modern, classic] = rules;
    playDuels("modern duel", modern);
    playDuels("classic duel", classic);
    playSurfaces();
    playInvasions(modern);
    playCareers(classic);
}
