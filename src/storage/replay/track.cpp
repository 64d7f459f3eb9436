#include "replay/track.hpp"

#include "replay/fields.hpp"

namespace twinwake::storage {
namespace {

template <class State>
void codeState(Coder& file, State& state) {
    const std::size_t seats = seatsIn(state.world);
    storeShown(file, state);
    codeShown(file, state.world);
    Coder::require(game::TakesCommands<State> || seatsIn(state.world) == seats,
                   "the number of seats changes");
    if constexpr (requires { visitedSurface(state); }) {
        if (surface::World* ground = visitedSurface(state)) {
            codePlanet(file, *ground);
            codeShown(file, *ground);
        }
    }
}

void codeFrame(Coder& file, game::Game& game) {
    file.row([&] { std::visit([&](auto& state) { codeState(file, state); }, game); });
}

/// Rounding changes the game, so this takes a copy.
void writeFrame(Coder& file, game::Game game) {
    codeFrame(file, game);
}

void codeTickEvents(Coder& file, game::TickEvents& events) {
    codeEvents(file, events.space);
    codeEvents(file, events.ground);
}

/// A seat can come or go between two frames, and no event may tell of one that is not shown.
void keepEventsOf(const game::Game& shown, game::TickEvents& events) {
    const flight::World* space = spaceOf(shown);
    const surface::World* ground = groundOf(shown);
    const auto lacks = [](const auto* world, std::optional<flight::SeatIndex> seat) {
        return world == nullptr || (seat && *seat >= seatsIn(*world));
    };
    events.space.removeIf([&](const flight::Event& event) {
        return lacks(space, event.subject.seat) || lacks(space, event.other.seat);
    });
    events.ground.removeIf([&](const surface::Event& event) { return lacks(ground, event.seat); });
}

template <class State>
void blendState(State& shown, const State& later, Ticks elapsed, Ratio progress) {
    if constexpr (requires { visitedSurface(shown); }) {
        if (surface::World* ground = visitedSurface(shown)) {
            const surface::World* next = visitedSurface(later);
            return blend(*ground, next != nullptr ? *next : *ground, elapsed, progress);
        }
    }
    if constexpr (requires { blendShown(shown, later, progress); })
        blendShown(shown, later, progress);
    blend(shown.world, later.world, elapsed, progress);
}

} // namespace

Ticks watchingTime(const game::Recording& recording) {
    return recording.length() + (recording.result ? aftermath : Ticks{});
}

Replay replayOf(const game::Recording& recording) {
    game::Rerun rerun{recording};
    TrackWriter writer{*recording.content, rerun.game(),
                       std::min(watchingTime(recording), longestTrack)};
    game::TickEvents events;
    while (!writer.full()) {
        rerun.step(recording, events);
        writer.add(rerun.game(), events);
    }
    return {.recording = recording, .track = writer.track()};
}

TrackWriter::TrackWriter(const game::Content& content, const game::Game& start, Ticks length)
    : frames_{content}, events_{content}, length_{length} {
    writeFrame(frames_, start);
}

void TrackWriter::add(const game::Game& game, const game::TickEvents& events) {
    now_ += oneTick;
    rounded_.clear();
    for (const flight::Event& event : events.space)
        rounded_.space.add(event);
    for (const surface::Event& event : events.ground)
        rounded_.ground.add(event);
    codeTickEvents(events_, rounded_);
    // It ends early sooner than grow too large to be read again.
    if (std::max(frames_.written().size(), events_.written().size()) > largestTrack - megabyte)
        length_ = now_;
    if (now_ % frameInterval == Ticks{} || full()) writeFrame(frames_, game);
}

TrackReader::TrackReader(const Replay& replay)
    : frames_{replay.track.frames, *replay.recording.content},
      events_{replay.track.events, *replay.recording.content}, end_{replay.track.length},
      later_{startGame(replay.recording.setup, *replay.recording.content)} {
    codeFrame(frames_, later_);
    readLaterFrame();
}

void TrackReader::readLaterFrame() {
    earlier_ = later_;
    earlierTick_ = laterTick_;
    if (laterTick_ == end_) return;
    laterTick_ = std::min(laterTick_ + frameInterval, end_);
    codeFrame(frames_, later_);
}

void TrackReader::advance(game::TickEvents& events) {
    now_ += oneTick;
    if (now_ == laterTick_) readLaterFrame();
    events.clear();
    codeTickEvents(events_, events);
    keepEventsOf(earlier_, events);
}

void TrackReader::show(game::Game& game) const {
    const Ticks span = std::max(laterTick_ - earlierTick_, oneTick);
    const Ticks elapsed = now_ - earlierTick_;
    game = earlier_;
    std::visit(
        [&]<class State>(State& state) {
            blendState(state, std::get<State>(later_), elapsed, share(elapsed, span));
        },
        game);
}

} // namespace twinwake::storage
