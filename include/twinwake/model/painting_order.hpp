#pragma once

#include "twinwake/model/mesh.hpp"

namespace twinwake::model {

/// The faces turned towards `eye`, a point in the mesh's own frame, from back to front. They are
/// put at the start of `room`, which must be able to hold every face.
///
/// Sorting by depth would paint a broad deck over the fin that stands on it. This order is exact
/// wherever the shape can be cut into convex pieces by the planes of its faces, and by planes
/// square to its axes.
[[nodiscard]] std::span<const Index> paintingOrder(const Mesh& mesh, glm::vec3 eye,
                                                   std::span<Index> room);

} // namespace twinwake::model
