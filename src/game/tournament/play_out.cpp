#include "twinwake/game/play_out.hpp"

namespace twinwake::game {
namespace {

const flight::World& whatPilotsSee(const Duel& duel) {
    return duel.world;
}

const Invasion& whatPilotsSee(const Invasion& invasion) {
    return invasion;
}

template <class ModeSetup>
auto playToTheEnd(const ModeSetup& setup, const Lineup& lineup, const Rules& rules,
                  Recorder* recorder) {
    ComputerPilots pilots{lineup, setup.entrants, setup.seed};
    auto state = start(setup, rules);
    flight::Events events;
    while (!finished(state) && state.world.tick < longestRecording) {
        const flight::SeatControls controls = pilots.fill({}, whatPilotsSee(state), rules.flight);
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

flight::SeatControls ComputerPilots::fill(flight::SeatControls controls, const Invasion& invasion,
                                          const flight::Rules& rules) {
    controls = fill(controls, invasion.world, rules);
    if (invasion.phase != InvasionPhase::Refit) return controls;
    for (flight::SeatIndex seat = 0; seat < invasion.defenders.size(); ++seat) {
        const std::optional<std::size_t> choice = computerChoice(invasion.defenders[seat]);
        if (pilots_[seat] && choice) controls[seat].buttons.set(offerButtons[*choice]);
    }
    return controls;
}

Invasion playOut(const InvasionSetup& setup, const Lineup& lineup, const Rules& rules,
                 Recorder* recorder) {
    return playToTheEnd(setup, lineup, rules, recorder);
}

Duel playOut(const DuelSetup& setup, const Lineup& lineup, const Rules& rules, Recorder* recorder) {
    return playToTheEnd(setup, lineup, rules, recorder);
}

} // namespace twinwake::game
