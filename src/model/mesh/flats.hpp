#pragma once

#include "twinwake/model/shape.hpp"

#include <set>

namespace twinwake::model {

/// Undoes an exporter's triangulation: neighbouring triangles of one paint in one plane become one
/// polygon. Where no polygon can hold them, as round a hole, they stay, and the sides between them
/// are returned, to be left undrawn. The facets must be welded.
[[nodiscard]] std::set<VertexPair> joinFlats(std::span<const glm::vec3> vertices,
                                             std::vector<Facet>& facets);

} // namespace twinwake::model
