#pragma once

#include "common/resources.hpp"
#include "replays/watching.hpp"
#include "twinwake/input/tick_clock.hpp"
#include "twinwake/storage/playback.hpp"
#include "twinwake/toolkit/hints.hpp"

namespace twinwake::ui {

/// Plays a replay, over a bar with its timeline and controls.
class ReplayScreen final : public Screen {
public:
    ReplayScreen(Frame& host, Resources& resources, storage::Playback playback);
    /// Throws FileError, which names any pack that is missing.
    ReplayScreen(Frame& host, Resources& resources, const std::filesystem::path& file);

    [[nodiscard]] std::string_view name() const override { return "replay"; }
    void update(float elapsedSeconds) override;
    void layOut() override;
    void draw(const Canvas& canvas) const override;
    [[nodiscard]] std::optional<music::Occasion> occasion() const override {
        return occasionOf(playback_.game());
    }

    [[nodiscard]] const storage::Playback& playback() const { return playback_; }
    [[nodiscard]] const Vantage& vantage() const { return vantage_; }

private:
    void handle(input::MenuAction action);
    void playOrPause();
    void changeSeat(int by);
    void seek(Ticks tick);
    void stepOn(bool heard);
    void drawTimeline(const Canvas& canvas) const;

    storage::Playback playback_;
    std::vector<std::string> names_;
    GameView view_;
    Vantage vantage_;
    input::TickClock clock_;
    int doublings_{}; ///< Of the speed; below zero they are halvings.
    bool paused_{};
    Rect picture_;
    Rect timeline_;
    HintBar hints_;
};

} // namespace twinwake::ui
