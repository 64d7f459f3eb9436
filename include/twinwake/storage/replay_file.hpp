#pragma once

#include "twinwake/files/files.hpp"
#include "twinwake/game/recording.hpp"

namespace twinwake::storage {

/// The layout of the file. It is apart from game::simulationVersion, which is the game's behaviour.
inline constexpr int replayFormat = 1;
inline constexpr std::size_t largestReplayFile = 64 * megabyte;
/// Unpacked, for each of its two parts. The longest recording of 64 ships stays within it.
inline constexpr std::size_t largestTrack = 96 * megabyte;

/// A game that came to its finish is shown for this much longer, while the dust settles.
inline constexpr Ticks aftermath = seconds(3);

/// What a game looked like, for when it can no longer be simulated.
struct Track {
    std::string frames; ///< Poses and dials, several times a second.
    std::string events;
};

struct Replay {
    game::Recording recording;
    int simulation = game::simulationVersion; ///< The version that made it.
    Track track;
};

/// What a list shows of a replay.
struct ReplaySummary {
    int simulation{};
    std::size_t mode{}; ///< A place in game::modeNames.
    std::vector<std::string> names;
    Ticks length;
    std::optional<game::Result> result;
};

/// Simulates the recording to make its track.
[[nodiscard]] Replay replayOf(const game::Recording& recording);

// These throw FileError. `origin` is for messages.

[[nodiscard]] std::string packReplay(const Replay& replay, const std::filesystem::path& origin);
[[nodiscard]] Replay unpackReplay(std::string_view bytes, const std::filesystem::path& origin);

void writeReplay(const std::filesystem::path& file, const game::Recording& recording);
[[nodiscard]] Replay readReplay(const std::filesystem::path& file);
/// Unpacks no more than it needs.
[[nodiscard]] ReplaySummary readReplaySummary(const std::filesystem::path& file);

} // namespace twinwake::storage
