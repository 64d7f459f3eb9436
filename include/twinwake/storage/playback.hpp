#pragma once

#include "twinwake/storage/replay_file.hpp"

#include <memory>

namespace twinwake::storage {

/// Plays a replay: by simulating it if that still gives the game that was recorded, and otherwise
/// from its track.
class Playback {
public:
    explicit Playback(Replay replay);
    /// A game that has just been played, which needs no track.
    explicit Playback(const game::Recording& recording) : Playback{Replay{recording}} {}
    Playback(Playback&& other) noexcept;
    Playback& operator=(Playback&& other) noexcept;
    ~Playback();

    [[nodiscard]] const game::Recording& recording() const;
    [[nodiscard]] bool fromTrack() const;

    [[nodiscard]] const game::Game& game() const;
    /// In the latest step.
    [[nodiscard]] const game::TickEvents& events() const;
    [[nodiscard]] Ticks now() const;
    /// The recording's and its aftermath, or else the track's.
    [[nodiscard]] Ticks length() const;
    [[nodiscard]] bool atEnd() const { return now() == length(); }

    /// At the end, does nothing.
    void step();
    /// To any tick, either way; one outside the replay is taken as its nearer end.
    void seek(Ticks tick);

private:
    struct Inside;
    std::unique_ptr<Inside> inside_;
};

} // namespace twinwake::storage
