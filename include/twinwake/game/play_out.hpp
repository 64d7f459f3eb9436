#pragma once

#include "twinwake/flight/pilot.hpp"
#include "twinwake/game/recording.hpp"

#include <span>

namespace twinwake::game {

/// A computer pilot for each seat, in seat order.
using Lineup = FixedList<flight::PilotKind, flight::maxSeats>;

/// Who is in each seat: a computer pilot, or else a person.
using Crew = FixedList<std::optional<flight::PilotKind>, flight::maxSeats>;

/// The computer pilots of one game in space.
class ComputerPilots {
public:
    ComputerPilots() = default;
    /// For entrants who sit in the order of their numbers.
    ComputerPilots(const Crew& crew, std::uint64_t seed);
    ComputerPilots(const Lineup& lineup, std::span<const Entrant> entrants, std::uint64_t seed);

    /// The people's controls, with the pilots' in place of the rest.
    [[nodiscard]] flight::SeatControls fill(flight::SeatControls controls,
                                            const flight::World& world, const flight::Rules& rules);

    /// The same, with their choices between waves.
    [[nodiscard]] flight::SeatControls fill(flight::SeatControls controls, const Invasion& invasion,
                                            const flight::Rules& rules);

private:
    std::array<std::unique_ptr<flight::Pilot>, flight::maxSeats> pilots_;
};

/// Plays a whole game between computer pilots, as fast as it can, and gives its final state.
[[nodiscard]] Duel playOut(const DuelSetup& setup, const Lineup& lineup, const Rules& rules,
                           Recorder* recorder = nullptr);
/// Under rules that let it go on for ever, it is broken off at the length of the longest recording.
[[nodiscard]] Invasion playOut(const InvasionSetup& setup, const Lineup& lineup, const Rules& rules,
                               Recorder* recorder = nullptr);

} // namespace twinwake::game
