#include "elite/game/play_out.hpp"

namespace elite::game {
namespace {

template <class ModeSetup>
auto playToTheEnd(const ModeSetup& setup, const Lineup& lineup, const Rules& rules,
                  Recorder* recorder) {
    ComputerPilots pilots{lineup, setup.entrants, setup.seed};
    auto state = start(setup, rules);
    flight::Events events;
    while (!finished(state)) {
        const flight::SeatControls controls = pilots.fill({}, state.world, rules.flight);
        events.clear();
        step(state, controls, rules, events);
        if (recorder != nullptr) recorder->add(controls, state);
    }
    return state;
}

} // namespace

ComputerPilots::ComputerPilots(const Crew& crew, std::uint64_t seed) {
    for (flight::SeatIndex seat = 0; seat < crew.size(); ++seat)
        if (const auto kind = crew[seat])
            pilots_[seat] = makePilot(*kind, pilotStream(seed, {.number = seat}));
}

ComputerPilots::ComputerPilots(const Lineup& lineup, std::span<const Entrant> entrants,
                               std::uint64_t seed) {
    for (std::size_t seat = 0; seat < lineup.size(); ++seat)
        pilots_[seat] = makePilot(lineup[seat], pilotStream(seed, entrants[seat]));
}

flight::SeatControls ComputerPilots::fill(flight::SeatControls controls, const flight::World& world,
                                          const flight::Rules& rules) {
    for (flight::SeatIndex seat = 0; seat < world.seats.size(); ++seat)
        if (pilots_[seat]) controls[seat] = pilots_[seat]->fly(world, seat, rules);
    return controls;
}

Duel playOut(const DuelSetup& setup, const Lineup& lineup, const Rules& rules, Recorder* recorder) {
    return playToTheEnd(setup, lineup, rules, recorder);
}

} // namespace elite::game
