#pragma once

#include "blueprint.hpp"

namespace twinwake::legacy {

/// The blueprints in an annotated BeebAsm source. Nothing is assembled.
[[nodiscard]] Haul<Blueprint> blueprintsInListing(std::string_view text);

} // namespace twinwake::legacy
