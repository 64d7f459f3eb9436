#pragma once

#include "twinwake/storage/library.hpp"
#include "twinwake/storage/replay_file.hpp"

#include <chrono>

namespace twinwake::storage {

/// Beyond this many, the oldest go. A replay that a player has renamed is never counted or removed.
inline constexpr std::size_t replaysKept = 100;

/// Stores a game among the recent replays, under a name that no other copy of the game will choose.
/// Throws FileError.
std::filesystem::path keepReplay(const DataFolder& data, const game::Recording& recording);

/// Renames one of those, so that it is never removed, or else renames it back. Throws FileError.
void keepForGood(const std::filesystem::path& file, bool forGood);

struct RecentReplay {
    std::filesystem::path file;
    std::chrono::seconds age{};
    bool renamed{};                       ///< By the player, outside the game.
    bool forGood{};                       ///< By `keepForGood`.
    std::optional<ReplaySummary> summary; ///< Nothing if the file is bad: opening it says why.
};

/// Newest first.
[[nodiscard]] std::vector<RecentReplay> recentReplays(const Library& library);

} // namespace twinwake::storage
