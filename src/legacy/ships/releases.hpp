#pragma once

#include "blueprint.hpp"
#include "disc.hpp"

namespace twinwake::legacy {

/// Finds the ships of the Second Processor, two-player, disc and cassette releases. Each keeps a
/// table of the addresses of its blueprints, whose slots give the ships their names.
[[nodiscard]] Haul<Blueprint> blueprintsOnDisc(std::span<const DiscFile> files);

/// The same for one file taken off a disc. With no table, it may be one blueprint, called `name`.
[[nodiscard]] Haul<Blueprint> blueprintsInFile(std::string_view bytes, const std::string& name);

} // namespace twinwake::legacy
