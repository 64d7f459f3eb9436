#pragma once

#include "model_terms.hpp"

namespace twinwake::legacy {

/// Reads colour polygon text (.txt), a disc image (.ssd, .dsd), a listing (.asm) or, for any other
/// extension, raw blueprints. Throws ShapeError.
[[nodiscard]] Haul<ImportedShip> shipsInForeignFile(const model::ShipFile& file);

} // namespace twinwake::legacy
