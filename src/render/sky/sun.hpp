#pragma once

#include "sky/globe.hpp"

namespace twinwake::render {

/// In its radii: how far a sun's rays reach, and how far its light does.
inline constexpr float coronaReach = 2.6F;
inline constexpr float sunlightReach = 9;

/// As the compass rose of the sky's chart. `turn` takes its own axes into the globe's frame.
void drawSun(const Globe& globe, Colour colour, const glm::mat3& turn, float seconds);

} // namespace twinwake::render
