#pragma once

#include "space/globe.hpp"

namespace twinwake::render {

/// Continents and islands, which fade in as a planet nears. `turn` takes the planet's own axes
/// into the globe's frame.
void drawCoasts(const Globe& globe, const glm::mat3& turn, std::uint32_t seed, Colour colour);

} // namespace twinwake::render
