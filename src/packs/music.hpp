#pragma once

#include "rule_sets.hpp"
#include "twinwake/music/book.hpp"

namespace twinwake::packs {

/// The instruments and pieces of some packs. Whatever is wrong with them goes to `log`.
[[nodiscard]] music::SharedBook musicOf(const PackList& packs, FaultLog& log);

[[nodiscard]] bool holdsMusic(const Pack& pack);
/// Such a pack cannot change a game, so no recipe names it.
[[nodiscard]] bool holdsOnlyMusic(const Pack& pack);

} // namespace twinwake::packs
