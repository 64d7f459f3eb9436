#pragma once

#include "elite/flight/pilot.hpp"

#include <string>
#include <vector>

namespace elite::ui {

struct Context;

/// Who is in each seat: a computer pilot, or else a person, whose device `input::Seating` knows.
using Crew = FixedList<std::optional<flight::PilotKind>, flight::maxSeats>;
using Seats = FixedList<flight::SeatIndex, flight::maxSeats>;

[[nodiscard]] Seats allSeats(std::size_t count);
[[nodiscard]] Seats peopleIn(const Crew& crew);

/// The seats that get a view: the people's, or everyone's if asked or if there are no people.
[[nodiscard]] Seats viewersOf(const Crew& crew, bool showComputers);

/// "Player 1", or "Veteran 2".
[[nodiscard]] std::string nameAt(const Crew& crew, flight::SeatIndex seat);
[[nodiscard]] std::vector<std::string> namesIn(const Crew& crew);
/// "Player 1 · Left keys", or "Veteran 2 · computer".
[[nodiscard]] std::string captionFor(const Context& context, const Crew& crew,
                                     flight::SeatIndex seat);

/// The computer pilots of one game in space.
class ComputerPilots {
public:
    ComputerPilots() = default;
    ComputerPilots(const Crew& crew, std::uint64_t seed);

    /// The people's controls, with the pilots' in place of the rest.
    [[nodiscard]] flight::SeatControls fill(flight::SeatControls controls,
                                            const flight::World& world, const flight::Rules& rules);

private:
    std::array<std::unique_ptr<flight::Pilot>, flight::maxSeats> pilots_;
};

} // namespace elite::ui
