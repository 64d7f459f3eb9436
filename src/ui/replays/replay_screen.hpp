#pragma once

#include "play/tick_clock.hpp"
#include "replays/spectator.hpp"
#include "twinwake/storage/playback.hpp"

namespace twinwake::ui {

/// Plays a replay, over a bar with its timeline and controls.
class ReplayScreen final : public Screen {
public:
    ReplayScreen(Context& shared, storage::Playback playback);
    /// Throws FileError.
    ReplayScreen(Context& shared, const std::filesystem::path& file);

    [[nodiscard]] std::string_view name() const override { return "replay"; }
    void update(float elapsedSeconds) override;
    void draw(const Canvas& canvas) override;

    [[nodiscard]] const storage::Playback& playback() const { return playback_; }
    [[nodiscard]] const Vantage& vantage() const { return spectator_.vantage; }

private:
    void handle(input::MenuAction action);
    void playOrPause();
    void changeSeat(int by);
    void seek(Ticks tick);
    void stepOn(bool heard);
    void drawTimeline(const Canvas& canvas, Rect area);

    storage::Playback playback_;
    Spectator spectator_;
    TickClock clock_;
    int doublings_{}; ///< Of the speed; below zero they are halvings.
    bool paused_{};
    Rect timeline_; ///< As last drawn.
};

} // namespace twinwake::ui
