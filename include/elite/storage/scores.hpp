#pragma once

#include "elite/storage/data_folder.hpp"

#include <optional>
#include <string>

namespace elite::storage {

// The best score of each game that keeps one, under a name of that game's choosing. Both of these
// throw FileError, and leave a file that they cannot understand as it is.

[[nodiscard]] std::optional<int> bestScore(const DataFolder& data, const std::string& game);

/// Keeps the score if it beats the best so far, and says whether it did.
bool offerScore(const DataFolder& data, const std::string& game, int score);

} // namespace elite::storage
