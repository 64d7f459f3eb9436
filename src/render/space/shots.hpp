#pragma once

#include "twinwake/render/projector.hpp"
#include "twinwake/render/space.hpp"

namespace twinwake::render {

/// A shot in flight, or a mine.
void drawShot(const Projector& projector, const Scene& scene, const Stance& viewer,
              const flight::Shot& shot);

} // namespace twinwake::render
