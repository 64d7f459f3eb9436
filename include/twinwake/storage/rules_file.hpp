#pragma once

#include "twinwake/storage/library.hpp"

namespace twinwake::storage {

/// For a new game under a rule set, with the player's changes to it from the data folder; or under
/// a rules file, whose path starts `from` a folder. Empty means the edition's rule set. Throws
/// FileError.
[[nodiscard]] game::Recipe recipeFor(const Library& library, std::string_view ruleSetOrFile = {},
                                     const std::filesystem::path& from = {});

} // namespace twinwake::storage
