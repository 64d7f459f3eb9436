#pragma once

#include "twinwake/model/shape.hpp"

namespace twinwake::model {

/// Takes out each small solid that glows all over and is joined to nothing, largest first. The
/// facets must be painted, and share a vertex wherever they meet.
[[nodiscard]] std::vector<Light> takeLights(std::span<const glm::vec3> vertices,
                                            std::vector<Facet>& facets);

} // namespace twinwake::model
