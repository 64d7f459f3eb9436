#pragma once

#include "outline.hpp"

namespace twinwake::model {

struct Partition {
    std::vector<Piece> pieces;
    std::vector<std::size_t> order; ///< The faces, arranged so that each piece is one run.
};

/// Cuts a set of faces along their own planes, wherever that splits no face.
[[nodiscard]] Partition cutIntoPieces(std::span<const Outline> faces);

} // namespace twinwake::model
