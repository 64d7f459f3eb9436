#pragma once

#include "common/toolkit.hpp"
#include "twinwake/game/modes.hpp"
#include "twinwake/input/input.hpp"

#include <string>
#include <vector>

namespace twinwake::ui {

/// `input::Seating` knows the people's devices.
using game::Crew;
using Seats = FixedList<flight::SeatIndex, flight::maxSeats>;

[[nodiscard]] Seats allSeats(std::size_t count);
/// Those that someone has, wherever the game is being flown for now.
[[nodiscard]] Seats seatsIn(const game::Game& game);
[[nodiscard]] Seats peopleIn(const Crew& crew);
/// Without those who are at another machine.
[[nodiscard]] Seats peopleHere(const Frame& frame, const Crew& crew);

/// The seats that get a view: the people's, or everyone's if asked or if there are no people.
[[nodiscard]] Seats viewersOf(const Crew& crew, bool showComputers);

/// The seat whose menu a device works, on a screen that has a menu for each.
[[nodiscard]] std::optional<flight::SeatIndex> seatWorkedBy(const Frame& frame,
                                                            input::Device device);

/// Whether a program from the command line flies in place of the seat's computer pilot.
[[nodiscard]] bool isProgram(const Frame& frame, const Crew& crew, flight::SeatIndex seat);

/// A profile's name, or else "Player 1" or "Veteran 2".
[[nodiscard]] std::string nameAt(const Frame& frame, const Crew& crew, flight::SeatIndex seat);
[[nodiscard]] std::vector<std::string> namesIn(const Frame& frame, const Crew& crew);
/// "Player 1 · Left keys", or "Veteran 2 · computer".
[[nodiscard]] std::string captionFor(const Frame& frame, const Crew& crew, flight::SeatIndex seat);

/// "1st" for a place of 0.
[[nodiscard]] std::string_view ordinalOf(int place);

/// Seats people at the start of any mode: whoever is at the keyboard or pad in use, then the
/// other half of the keyboard, then computer pilots.
[[nodiscard]] Crew seatEveryone(Frame& frame, std::size_t seats,
                                flight::PilotKind pilot = flight::PilotKind::Veteran);

/// A sentence on how a computer pilot fights.
[[nodiscard]] std::string_view characterInSpace(flight::PilotKind pilot);

/// "3, rookie" or "level 4".
[[nodiscard]] std::string gradeOf(flight::PilotKind pilot);
/// "1+3 against 2".
[[nodiscard]] std::string teamsLabel(game::Teams teams, std::size_t seats);

/// From the gentlest opponent to the hardest, and then the oddities.
[[nodiscard]] std::vector<flight::PilotKind> everyPilot();

} // namespace twinwake::ui
