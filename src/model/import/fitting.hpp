#pragma once

#include "twinwake/flight/ship_type.hpp"
#include "twinwake/model/shape.hpp"

namespace twinwake::model {

/// Gives each unpainted facet the colour that our own design of that type has in the same place.
void paintLike(Shape& shape, flight::ShipType type);

/// Centres and scales a shape drawn in other units: one less than half or more than twice the size
/// of our own design of that type. Says whether it did.
bool resizeLike(Shape& shape, flight::ShipType type);

/// Mends a shape whose every face points inwards, as after mirroring it in an editor.
void turnRightSideOut(Shape& shape);

} // namespace twinwake::model
