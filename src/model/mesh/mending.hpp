#pragma once

#include "twinwake/model/shape.hpp"

namespace twinwake::model {

/// For each vertex, whether a face or a line has it.
[[nodiscard]] std::vector<bool> verticesInUse(const Shape& shape);

/// Joins vertices that are in one place, leaves out whatever draws nothing, and turns faces
/// outwards. An editor shows none of these flaws. Throws ShapeError if nothing is left, or too
/// much.
void mend(Shape& shape, Warnings& warnings);

} // namespace twinwake::model
