#include "twinwake/storage/playback.hpp"

#include "replay/track.hpp"

namespace twinwake::storage {
namespace {

// A seek starts from the last bookmark before its tick, so none takes long. Those of a long career
// stand further apart, to bound their memory.
constexpr Ticks closestBookmarks = seconds(20);
constexpr int mostBookmarks = 256;

struct Bookmark {
    Ticks now;
    std::variant<game::Rerun, TrackReader> source;
};

bool needsTrack(const Replay& replay) {
    if (replay.track.frames.empty()) return false;
    if (replay.simulation != game::simulationVersion) return true;
    // With no reason for doubt, hours of play are not worth simulating before they can be watched.
    if (replay.verifiable() && replay.recording.length() > longestTrack) return false;
    return firstDivergence(replay.recording).has_value();
}

Bookmark startOf(const Replay& replay) {
    if (needsTrack(replay)) return {Ticks{}, TrackReader{replay}};
    return {Ticks{}, game::Rerun{replay.recording}};
}

} // namespace

struct Playback::Inside {
    Replay replay;
    Bookmark place = startOf(replay);
    std::vector<Bookmark> bookmarks{place};
    Ticks bookmarkInterval = std::max(closestBookmarks, replay.recording.length() / mostBookmarks);
    game::Game tracked;
    game::TickEvents events;

    explicit Inside(Replay played) : replay{std::move(played)} { show(); }

    /// Leaves a track's picture as it was: `show` is the dear part, and a seek needs it once.
    void advance() {
        if (auto* track = std::get_if<TrackReader>(&place.source))
            track->advance(events);
        else
            std::get<game::Rerun>(place.source).step(replay.recording, events);
        place.now += oneTick;
        if (place.now == bookmarkInterval * std::ssize(bookmarks)) bookmarks.push_back(place);
    }

    void show() {
        if (const auto* track = std::get_if<TrackReader>(&place.source)) track->show(tracked);
    }
};

Playback::Playback(Replay replay) : inside_{std::make_unique<Inside>(std::move(replay))} {}

Playback::Playback(Playback&& other) noexcept = default;
Playback& Playback::operator=(Playback&& other) noexcept = default;
Playback::~Playback() = default;

const game::Recording& Playback::recording() const {
    return inside_->replay.recording;
}

bool Playback::fromTrack() const {
    return std::holds_alternative<TrackReader>(inside_->place.source);
}

const game::Game& Playback::game() const {
    return fromTrack() ? inside_->tracked : std::get<game::Rerun>(inside_->place.source).game();
}

const game::TickEvents& Playback::events() const {
    return inside_->events;
}

Ticks Playback::now() const {
    return inside_->place.now;
}

Ticks Playback::length() const {
    return fromTrack() ? inside_->replay.track.length : watchingTime(recording());
}

void Playback::step() {
    if (atEnd()) return inside_->events.clear();
    inside_->advance();
    inside_->show();
}

void Playback::seek(Ticks tick) {
    Inside& in = *inside_;
    tick = std::clamp(tick, Ticks{}, length());
    const auto wanted = static_cast<std::size_t>(tick / in.bookmarkInterval);
    const Bookmark& nearest = in.bookmarks[std::min(wanted, in.bookmarks.size() - 1)];
    if (tick < now() || nearest.now > now()) in.place = nearest;
    while (now() < tick)
        in.advance();
    in.show();
    in.events.clear();
}

} // namespace twinwake::storage
