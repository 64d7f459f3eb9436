#include "elite/game/recording.hpp"
#include "replay/fields.hpp"

namespace elite::storage {
namespace {

void codeEntrants(Coder& file, FixedList<game::Entrant, flight::maxSeats>& entrants) {
    file.list(entrants, 1, [&](game::Entrant& entrant) {
        file.number(entrant.number, 0, flight::maxSeats - 1);
        file.number(entrant.team, 0, flight::maxSeats);
        codeLoadout(file, entrant.loadout);
        file.number(entrant.hitsToWin, 0, INT32_MAX);
    });
}

} // namespace

void codeSetup(Coder& file, game::DuelSetup& setup) {
    file.bits(setup.seed);
    codeEntrants(file, setup.entrants);
    file.choice(setup.arena);
    file.flag(setup.friendlyFire);
}

void codeShown(Coder& file, game::Duel& duel) {
    file.rough(duel.countdown, 0, game::longestRecording);
    file.maybe(duel.outcome, [&](game::Outcome& outcome) {
        file.maybe(outcome.winningTeam, [&](int& team) { file.number(team, 0, flight::maxSeats); });
        file.choice(outcome.ending);
        file.rough(outcome.tick, 0, game::longestRecording);
    });
}

void codeSetup(Coder& file, game::SurfaceSetup& setup) {
    file.bits(setup.seed);
    file.choice(setup.mode);
    file.maybe(setup.system, [&](galaxy::SystemId& system) {
        file.number(system.galaxy, 1, galaxy::galaxyCount);
        file.number(system.index, 0, galaxy::systemsPerGalaxy - 1);
    });
    for (surface::Handling& handling : setup.handling)
        file.choice(handling);
}

void codeShown(Coder& file, game::SurfaceGame& game) {
    file.maybe(game.outcome, [&](game::SurfaceOutcome& outcome) {
        file.maybe(outcome.winner, [&](flight::SeatIndex& seat) {
            file.number(seat, 0, std::ssize(game.world.craft) - 1);
        });
        file.rough(outcome.tick, 0, game::longestRecording);
    });
}

void codeSetup(Coder& file, game::InvasionSetup& setup) {
    file.bits(setup.seed);
    codeEntrants(file, setup.entrants);
}

void codeShown(Coder& file, game::Invasion& invasion) {
    file.number(invasion.wave, 1, game::longestRecording.raw);
    file.choice(invasion.phase);
    file.number(invasion.enemiesLeft, 0, game::largestWave);
    file.number(invasion.score, 0, INT32_MAX);
}

} // namespace elite::storage
