#pragma once

#include "twinwake/game/cup.hpp"

namespace twinwake::game {

/// Sets a cup up for whatever comes after the rounds that it has: a fixture, offers, or nothing.
void drawFixtures(Cup& cup, const Content& content);

} // namespace twinwake::game
