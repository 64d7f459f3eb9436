#pragma once

#include "twinwake/storage/coder.hpp"
#include "twinwake/storage/replay_file.hpp"

namespace twinwake::storage {

/// The track has a frame at each multiple of this, and one at its end.
inline constexpr Ticks frameInterval{16};

/// With the aftermath, if it has one.
[[nodiscard]] Ticks watchingTime(const game::Recording& recording);

/// Makes a track of a game that it is shown tick by tick. Throws BadBytes.
class TrackWriter {
public:
    /// `content` must outlive it.
    TrackWriter(const game::Content& content, const game::Game& start, Ticks length);

    /// The game after the next tick, and that tick's events.
    void add(const game::Game& game, const game::TickEvents& events);
    [[nodiscard]] bool full() const { return now_ == length_; }
    [[nodiscard]] Track track() const { return {now_, frames_.written(), events_.written()}; }

private:
    Coder frames_;
    Coder events_;
    Ticks length_;
    Ticks now_;
    game::TickEvents rounded_; ///< Kept only because it is too large to make afresh each tick.
};

/// Plays a replay's track, tick by tick. A copy plays on from the same place. Throws BadBytes.
class TrackReader {
public:
    explicit TrackReader(const Replay& replay);

    /// Moves on a tick, and gives its events.
    void advance(game::TickEvents& events);
    /// The game at the present tick, between two frames.
    void show(game::Game& game) const;

private:
    void readLaterFrame();

    Coder frames_;
    Coder events_;
    Ticks end_;
    Ticks now_;
    Ticks earlierTick_;
    Ticks laterTick_;
    game::Game earlier_;
    game::Game later_;
};

} // namespace twinwake::storage
