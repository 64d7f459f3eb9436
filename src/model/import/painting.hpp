#pragma once

#include "twinwake/model/import.hpp"

namespace twinwake::model {

/// Gives each unpainted facet the colour that the pattern has in the same place, or grey.
void paintLike(Shape& shape, const std::optional<Pattern>& pattern);

} // namespace twinwake::model
