#pragma once

#include "twinwake/model/mesh.hpp"

namespace twinwake::model {

/// Draws a mesh's neighbouring vertices together, so that a boom or a float becomes one stroke.
[[nodiscard]] Sketch sketchOf(const Mesh& mesh);

} // namespace twinwake::model
