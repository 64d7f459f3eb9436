#pragma once

#include "twinwake/files/files.hpp"
#include "twinwake/game/recording.hpp"

namespace twinwake::storage {

class Library;

/// The layout of the file. It is apart from game::simulationVersion, which is the game's behaviour.
inline constexpr int replayFormat = 2;
inline constexpr std::size_t largestReplayFile = 128 * megabyte;
/// The summary lies within this much of the start of the file.
inline constexpr std::size_t replayHeadSize = 8 * kilobyte;

/// A game that came to its finish is shown for this much longer, while the dust settles.
inline constexpr Ticks aftermath = seconds(3);
/// The track of a longer game shows only its beginning.
inline constexpr Ticks longestTrack = game::longestRound + aftermath;
/// Unpacked, for each of its two parts. A track that reaches it ends there.
inline constexpr std::size_t largestTrack = 96 * megabyte;

/// What a game looked like, for when it can no longer be simulated.
struct Track {
    Ticks length;
    std::string frames; ///< Poses and dials, several times a second.
    std::string events;
};

struct Replay {
    game::Recording recording;
    int simulation = game::simulationVersion; ///< The version that made it.
    bool contentChanged{};                    ///< Its packs are not as they were when it was made.
    Track track;

    /// Whether simulating it again should give the game that was recorded.
    [[nodiscard]] bool verifiable() const {
        return simulation == game::simulationVersion && !contentChanged;
    }
};

/// What a list shows of a replay.
struct ReplaySummary {
    int simulation{};
    std::string mode;  ///< One of game::modeNames.
    std::string title; ///< Of the duel's mode or the planet game. Empty for anything else.
    std::vector<std::string> names;
    Ticks length;
    std::optional<game::Result> result;
    std::optional<game::Progress> progress;

    static constexpr void fields(auto& field) {
        field("simulation", &ReplaySummary::simulation, {0, INT32_MAX});
        field("mode", &ReplaySummary::mode, {1, 64});
        field("title", &ReplaySummary::title, {0, longestName});
        field("names", &ReplaySummary::names, {0, longestName});
        field("length", &ReplaySummary::length, between(Ticks{}, game::longestRecording));
        field("result", &ReplaySummary::result);
        field("progress", &ReplaySummary::progress);
    }

    static constexpr std::int64_t longestName = 200; ///< In bytes. A longer one is cut short.
};

/// Simulates the recording to make its track.
[[nodiscard]] Replay replayOf(const game::Recording& recording);

// These throw FileError. `origin` is for messages.

[[nodiscard]] std::string packReplay(const Replay& replay, const std::filesystem::path& origin);
[[nodiscard]] Replay unpackReplay(const Library& library, std::string_view bytes,
                                  const std::filesystem::path& origin);

void writeReplay(const std::filesystem::path& file, const game::Recording& recording);
[[nodiscard]] Replay readReplay(const Library& library, const std::filesystem::path& file);
/// Reads only the start of the file, and loads no packs.
[[nodiscard]] ReplaySummary readReplaySummary(const Library& library,
                                              const std::filesystem::path& file);

} // namespace twinwake::storage
