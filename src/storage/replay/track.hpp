#pragma once

#include "replay/coder.hpp"
#include "twinwake/storage/replay_file.hpp"

namespace twinwake::storage {

/// With the aftermath, if it has one.
[[nodiscard]] Ticks watchingTime(const game::Recording& recording);

/// Takes a game from tick `now` of its recording to the next, or on into the aftermath.
void simulateTick(game::Game& game, const game::Recording& recording, Ticks now,
                  game::Happenings& happenings);

/// Plays a replay's track, tick by tick. A copy plays on from the same place. Throws BadBytes.
class TrackReader {
public:
    explicit TrackReader(const Replay& replay);

    /// Moves on a tick, and gives its events.
    void advance(game::Happenings& happenings);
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
