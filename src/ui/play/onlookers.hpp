#pragma once

#include "common/toolkit.hpp"
#include "play/crew.hpp"

namespace twinwake::ui {

// When every person is out and only computers fly on, holding fire hurries the game along.

[[nodiscard]] float onlookersPace(const Frame& frame, const Crew& crew, const flight::World& world);

void drawOnlookerHint(const Canvas& canvas, const Frame& frame, const Rect& viewport,
                      const Crew& crew, const flight::World& world, flight::SeatIndex seat);

} // namespace twinwake::ui
