#pragma once

#include "common/resources.hpp"
#include "play/game_view.hpp"
#include "play/trigger_guard.hpp"
#include "twinwake/input/tick_clock.hpp"
#include "twinwake/render/replay_camera.hpp"
#include "twinwake/storage/playback.hpp"
#include "twinwake/toolkit/hints.hpp"

#include <functional>

namespace twinwake::ui {

/// The last moments of a round of a duel, in slow motion, from beside the ship that was lost.
class KillReplay final : public Screen {
public:
    /// The round must have ended with a ship destroyed. `next` is called as this closes.
    KillReplay(Frame& host, Resources& resources, const game::Recording& round,
               std::function<void()> next);

    [[nodiscard]] std::string_view name() const override { return "kill replay"; }
    void update(float elapsedSeconds) override;
    void layOut() override;
    void draw(const Canvas& canvas) const override;

private:
    [[nodiscard]] const game::Duel& duel() const { return std::get<game::Duel>(playback_.game()); }
    /// Below zero before the kill.
    [[nodiscard]] Ticks sinceKill() const;
    void studyKill();
    void chooseSide();

    storage::Playback playback_;
    std::function<void()> next_;
    GameView view_;
    HintBar hints_;
    input::TickClock clock_;
    TriggerGuard guard_;

    flight::SeatIndex victim_{};
    render::ReplayCamera camera_;
    std::string caption_;
};

} // namespace twinwake::ui
