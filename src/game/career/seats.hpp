#pragma once

#include "twinwake/game/career.hpp"

namespace twinwake::game {

/// Makes the list of seats long enough to hold `seat`. New ones are absent.
void provideSeat(Career& career, flight::SeatIndex seat, const Content& content);

/// Gives every seat an undamaged ship, waiting in harbour.
void refitCrew(Career& career, const Content& content);

/// Puts the commander at `pose` and the wingmen alongside, each as damaged as they were.
void placeCrew(Career& career, const Pose& pose, flight::Speed speed, const Content& content);

/// Where a wingman flies beside the commander.
[[nodiscard]] Pose formationPose(const Career& career, flight::SeatIndex seat);

} // namespace twinwake::game
