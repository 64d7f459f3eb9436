#pragma once

#include "twinwake/model/import.hpp"
#include "twinwake/model/outline.hpp"
#include "twinwake/model/text.hpp"

namespace twinwake::legacy {

// The readers of other games' ships speak in the model layer's terms.
using model::checkLimit;
using model::Counts;
using model::Facet;
using model::Haul;
using model::ImportedShip;
using model::Index;
using model::lowerFirst;
using model::maxShipsInFile;
using model::Outline;
using model::Paint;
using model::plainText;
using model::Rejection;
using model::Ring;
using model::Shape;
using model::ShapeError;
using model::sidesOf;
using model::statementOf;
using model::VertexPair;

} // namespace twinwake::legacy
