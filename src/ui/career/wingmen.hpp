#pragma once

#include "common/services.hpp"
#include "play/crew.hpp"
#include "play/live_game.hpp"
#include "twinwake/toolkit/menu.hpp"

// Keeps the seats of a career in step with the devices that people hold.

namespace twinwake::ui {

[[nodiscard]] Seats seatsTaken(const game::Career& career);

/// Frees devices that have no wingman, and dismisses wingmen who have no device.
void musterWingmen(Frame& frame, LiveGame& live);

struct Enlistment {
    flight::SeatIndex seat{};
    game::WhyNot refusal;
};

/// Answers a press of fire by a free device, or by a wingman who is waiting in harbour.
[[nodiscard]] std::optional<Enlistment> admitWingman(Frame& frame, LiveGame& live);

/// Nothing if there is no seat left.
[[nodiscard]] std::optional<Enlistment> enlist(Frame& frame, LiveGame& live, input::Device device);

using Welcome = std::function<void(input::Device)>;

/// For the pause menu: a way to join, or friendly fire and a way out for each wingman.
[[nodiscard]] MenuRows wingmanRows(Frame& frame, Services& services, LiveGame& live,
                                   const Welcome& welcome);

} // namespace twinwake::ui
