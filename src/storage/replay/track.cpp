#include "replay/track.hpp"

#include "replay/fields.hpp"

namespace twinwake::storage {
namespace {

/// The track has a frame at each multiple of this, and one at its end.
constexpr Ticks frameInterval{16};

void codeFrame(Coder& file, game::Game& game) {
    const auto code = [&file](auto& state) {
        storeShown(file, state);
        codeShown(file, state.world);
    };
    file.row([&] { std::visit(code, game); });
}

void codeHappenings(Coder& file, game::Happenings& happenings, const game::Game& game) {
    std::visit(
        [&](const auto& state) { codeEvents(file, happenings.in(state.world), state.world); },
        game);
}

} // namespace

Ticks watchingTime(const game::Recording& recording) {
    return recording.length() + (recording.result ? aftermath : Ticks{});
}

void simulateTick(game::Game& game, const game::Recording& recording, Ticks now,
                  game::Happenings& happenings) {
    const bool recorded = now < recording.length();
    happenings.clear();
    stepGame(game, recorded ? recording.ticks[now.raw].controls : flight::SeatControls{},
             recording.rules, happenings);
}

Replay replayOf(const game::Recording& recording) {
    Coder frames;
    Coder events;
    game::Game game = startGame(recording.setup, recording.rules);
    game::Happenings happenings;
    const Ticks end = watchingTime(recording);
    for (Ticks now;; now += oneTick) {
        if (now % frameInterval == Ticks{} || now == end) {
            game::Game rounded = game;
            codeFrame(frames, rounded);
        }
        if (now == end) break;
        simulateTick(game, recording, now, happenings);
        codeHappenings(events, happenings, game);
    }
    return {.recording = recording, .track = {frames.written(), events.written()}};
}

TrackReader::TrackReader(const Replay& replay)
    : frames_{replay.track.frames}, events_{replay.track.events},
      end_{watchingTime(replay.recording)},
      later_{startGame(replay.recording.setup, replay.recording.rules)} {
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

void TrackReader::advance(game::Happenings& happenings) {
    now_ += oneTick;
    if (now_ == laterTick_) readLaterFrame();
    codeHappenings(events_, happenings, earlier_);
}

void TrackReader::show(game::Game& game) const {
    const Ticks span = std::max(laterTick_ - earlierTick_, oneTick);
    game = earlier_;
    std::visit(
        [&]<class State>(State& state) {
            blend(state.world, std::get<State>(later_).world, now_,
                  share(now_ - earlierTick_, span));
        },
        game);
}

} // namespace twinwake::storage
