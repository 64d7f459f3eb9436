#pragma once

#include "sky/relief.hpp"

namespace twinwake::render {

/// Unit vectors along a line of one height. It is a loop, or ends where another one starts.
using Contour = std::vector<glm::vec3>;

/// Every contour at `height`, with its points at most `stride` radians apart, and closer at bends.
[[nodiscard]] std::vector<Contour> contoursOf(const Relief& relief, float height, float stride);

/// A point for each of a contour's: `reach` radians uphill, or on a ridge if that comes sooner. A
/// negative reach goes downhill.
[[nodiscard]] Contour uphillFrom(const Relief& relief, Contour contour, float reach);

} // namespace twinwake::render
