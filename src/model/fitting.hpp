#pragma once

#include "twinwake/flight/hull.hpp"
#include "twinwake/model/shape.hpp"

namespace twinwake::model {

/// What must be done to a shape for it to suit a hull.
struct Fit {
    float scale = 1;
    float lift{}; ///< Of its middle, above the origin.

    bool operator==(const Fit&) const = default;
};

/// Nothing, unless the shape is under half or over twice the hull's size, or far off its origin.
[[nodiscard]] std::optional<Fit> fitFor(const Shape& shape, const flight::Hull& hull);
[[nodiscard]] Shape fitted(Shape shape, const std::optional<Fit>& fit);

/// Mends a shape whose every face points inwards, as after mirroring it in an editor.
void turnRightSideOut(Shape& shape);

} // namespace twinwake::model
