#pragma once

#include "twinwake/flight/hull.hpp"
#include "twinwake/model/shape.hpp"

namespace twinwake::model {

using flight::Axis;
using flight::Facing;

/// Turns a shape that faces so in its file until its nose is ahead and its roof is up. Throws
/// ShapeError if the two are on one axis.
[[nodiscard]] Shape turned(Shape shape, const Facing& facing);

} // namespace twinwake::model
