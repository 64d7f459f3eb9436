#include "twinwake/storage/playback.hpp"

#include "replay/track.hpp"

namespace twinwake::storage {
namespace {

/// A seek starts from the last bookmark before its tick, so none takes long.
constexpr Ticks bookmarkInterval = seconds(20);

struct Bookmark {
    Ticks now;
    game::Game game;
    std::optional<TrackReader> track;
};

bool needsTrack(const Replay& replay) {
    if (replay.track.frames.empty()) return false;
    return replay.simulation != game::simulationVersion || firstDivergence(replay.recording);
}

} // namespace

struct Playback::Inside {
    Replay replay;
    Bookmark place;
    std::vector<Bookmark> bookmarks;
    game::Happenings happenings;

    /// Leaves a track's picture as it was: `show` is the dear part, and a seek needs it once.
    void advance() {
        if (place.track)
            place.track->advance(happenings);
        else
            simulateTick(place.game, replay.recording, place.now, happenings);
        place.now += oneTick;
        if (place.now == bookmarkInterval * std::ssize(bookmarks)) bookmarks.push_back(place);
    }

    void show() {
        if (place.track) place.track->show(place.game);
    }
};

Playback::Playback(Replay replay) : inside_{std::make_unique<Inside>()} {
    Inside& in = *inside_;
    in.replay = std::move(replay);
    in.place.game = startGame(recording().setup, recording().rules);
    if (needsTrack(in.replay)) in.place.track.emplace(in.replay);
    in.show();
    in.bookmarks.push_back(in.place);
}

Playback::Playback(Playback&& other) noexcept = default;
Playback& Playback::operator=(Playback&& other) noexcept = default;
Playback::~Playback() = default;

const game::Recording& Playback::recording() const {
    return inside_->replay.recording;
}

bool Playback::fromTrack() const {
    return inside_->place.track.has_value();
}

const game::Game& Playback::game() const {
    return inside_->place.game;
}

const game::Happenings& Playback::happenings() const {
    return inside_->happenings;
}

Ticks Playback::now() const {
    return inside_->place.now;
}

Ticks Playback::length() const {
    return watchingTime(recording());
}

void Playback::step() {
    if (atEnd()) return inside_->happenings.clear();
    inside_->advance();
    inside_->show();
}

void Playback::seek(Ticks tick) {
    Inside& in = *inside_;
    tick = std::clamp(tick, Ticks{}, length());
    const auto wanted = static_cast<std::size_t>(tick / bookmarkInterval);
    const Bookmark& nearest = in.bookmarks[std::min(wanted, in.bookmarks.size() - 1)];
    if (tick < now() || nearest.now > now()) in.place = nearest;
    while (now() < tick)
        in.advance();
    in.show();
    in.happenings.clear();
}

} // namespace twinwake::storage
