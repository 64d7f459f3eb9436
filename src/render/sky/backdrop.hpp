#pragma once

#include "twinwake/game/arena_rules.hpp"
#include "twinwake/render/projector.hpp"

namespace twinwake::render {

/// All that is at infinity but the sun: nebulae, stars and the seamark. It covers the whole view.
void drawBackdrop(const Projector& projector, const glm::mat3& viewerAxes,
                  const game::ArenaLook& look);

} // namespace twinwake::render
