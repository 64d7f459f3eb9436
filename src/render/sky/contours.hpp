#pragma once

#include "sky/relief.hpp"

namespace twinwake::render {

/// Unit vectors along a line of one height. It is a loop, or ends where another one starts.
using Contour = std::vector<glm::vec3>;

/// Every contour at `height`, with its points at most `stride` radians apart, and closer at bends.
[[nodiscard]] std::vector<Contour> contoursOf(const Relief& relief, float height, float stride);

/// Where a walk straight uphill from `way` ends: after `reach` radians, or at a ridge. A negative
/// reach goes downhill.
[[nodiscard]] glm::vec3 uphillFrom(const Relief& relief, glm::vec3 way, float reach);

} // namespace twinwake::render
