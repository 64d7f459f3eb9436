#pragma once

#include "twinwake/storage/library.hpp"

#include <optional>
#include <string>
#include <vector>

namespace twinwake::storage {

// The best score of each game that keeps one, under a name of that game's choosing. Both of these
// throw FileError, and leave a file that they cannot understand as it is.

[[nodiscard]] std::optional<int> bestScore(const Library& library, const std::string& game);

/// Keeps the score if it beats the best so far, and says whether it did.
bool offerScore(const Library& library, const std::string& game, int score);

// A game that keeps a table instead. The same holds of these.

struct Score {
    std::string name;
    int points{};
    int wave{};

    bool operator==(const Score&) const = default;
};
/// Best first. Of equal scores, the earlier stands higher.
using ScoreTable = std::vector<Score>;
inline constexpr std::size_t scoresInATable = 10;

[[nodiscard]] ScoreTable scoreTable(const Library& library, const std::string& game);

/// The place, from 0, that a score would take, if any.
[[nodiscard]] std::optional<std::size_t> placeIn(const ScoreTable& table, int points);

/// Keeps the score if it takes a place, and gives that place.
std::optional<std::size_t> enterScore(const Library& library, const std::string& game,
                                      const Score& score);

} // namespace twinwake::storage
