#pragma once

#include "../../model/outline.hpp"
#include "../../model/text.hpp"
#include "twinwake/model/import.hpp"

namespace twinwake::legacy {

// The readers of other games' ships speak in the model layer's terms.
using model::checkLimit;
using model::Counts;
using model::facesAstern;
using model::Facet;
using model::fieldsOf;
using model::Haul;
using model::ImportedShip;
using model::Index;
using model::lowerFirst;
using model::maxCorners;
using model::maxShipsInFile;
using model::Outline;
using model::Paint;
using model::plainText;
using model::Rejection;
using model::Ring;
using model::Shape;
using model::ShapeError;
using model::sidesOf;
using model::Statement;
using model::statementOf;
using model::VertexPair;

/// Of a ship in colour text, whose repairs compare every face with every other.
inline constexpr std::size_t mostTextVertices = 2048;
inline constexpr std::size_t mostTextFaces = 2048;
inline constexpr std::size_t longestTextLine = 65'536;

} // namespace twinwake::legacy
