#include "elite/game/play_out.hpp"

namespace elite::game {
namespace {

template <class ModeSetup>
auto playToTheEnd(const ModeSetup& setup, const Lineup& lineup, const Rules& rules,
                  Recorder* recorder) {
    std::vector<std::unique_ptr<flight::Pilot>> pilots;
    for (const Entrant& entrant : setup.entrants)
        pilots.push_back(makePilot(lineup[pilots.size()], pilotStream(setup.seed, entrant)));

    auto state = start(setup, rules);
    flight::Events events;
    while (!finished(state)) {
        flight::SeatControls controls{};
        for (flight::SeatIndex seat = 0; seat < pilots.size(); ++seat)
            controls[seat] = pilots[seat]->fly(state.world, seat, rules.flight);
        events.clear();
        step(state, controls, rules, events);
        if (recorder != nullptr) recorder->add(controls, state);
    }
    return state;
}

} // namespace

Duel playOut(const DuelSetup& setup, const Lineup& lineup, const Rules& rules, Recorder* recorder) {
    return playToTheEnd(setup, lineup, rules, recorder);
}

} // namespace elite::game
