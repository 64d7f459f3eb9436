#pragma once

#include "twinwake/render/space.hpp"

namespace twinwake::render {

/// Fixed in space: it shows speed, in any view and from any camera.
void drawDust(const Projector& projector, const Camera& camera, bool sparse);

/// A net on a sphere about the origin, which shows only where the viewer is near it.
void drawBoundary(const Projector& projector, const Stance& viewer, float radius);

} // namespace twinwake::render
