#pragma once

#include "twinwake/game/career.hpp"

namespace twinwake::game {

/// Makes the list of seats long enough to hold `seat`. New ones are absent.
void provideSeat(Career& career, flight::SeatIndex seat, const Content& content);

/// Starts a fresh world, with an undamaged ship waiting in harbour for each person.
void refitCrew(Career& career, const Content& content);

/// For a jump. If a partner is hired, it takes a seat that nobody has, with a fresh ship.
void takeOnPartner(Career& career, const Content& content);
/// For a jump. A friend who was shot down has a ship again.
void mendLosses(Career& career, const Content& content);

/// The seats, other than the commander's, that people have.
[[nodiscard]] FixedList<flight::SeatIndex, flight::maxSeats> friendsIn(const Career& career);

/// Puts the commander at `pose` and the wingmen alongside, each as damaged as they were.
void placeCrew(Career& career, const Pose& pose, flight::Speed speed, const Content& content);

/// Where a wingman flies beside the commander.
[[nodiscard]] Pose formationPose(const Career& career, flight::SeatIndex seat);

} // namespace twinwake::game
