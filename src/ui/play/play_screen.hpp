#pragma once

#include "common/services.hpp"
#include "play/controls_card.hpp"
#include "play/live_game.hpp"
#include "twinwake/input/tick_clock.hpp"
#include "twinwake/toolkit/menu.hpp"

namespace twinwake::ui {

/// Runs a live game of any mode at a steady rate, with the controls of the people at it. It pauses
/// when asked to, when the window loses focus and when a pad is lost.
class PlayScreen : public Screen {
public:
    PlayScreen(Frame& host, Services& shared, std::shared_ptr<LiveGame> game);

    void update(float elapsedSeconds) final;
    /// A game online goes on under the pause menu, with this machine's controls at rest.
    void beginFrame(float elapsedSeconds) final;
    void layOut() override { live().view.layOut(frame->bounds()); }
    void onTop() override;
    /// Keeps the replay. A screen whose game goes on without it does not call this.
    void onClose() override { live().keep(); }
    [[nodiscard]] bool isFlight() const override { return true; }
    [[nodiscard]] std::optional<music::Occasion> occasion() const override;

    [[nodiscard]] LiveGame& live() { return *live_; }
    [[nodiscard]] const LiveGame& live() const { return *live_; }

protected:
    /// First in each frame. True if play stops for now.
    virtual bool interrupted();
    /// Once a frame: the place to answer presses that are not flight controls.
    virtual void beforeTicks(float /*elapsedSeconds*/) {}
    /// It may add to the controls. If it opens or closes a screen, the tick is not run.
    virtual void beforeTick(flight::SeatControls& /*people*/) {}
    /// Online, a game goes on under other screens, with these controls.
    [[nodiscard]] virtual flight::SeatControls controlsWhileCovered() const { return {}; }
    /// The tick has been shown and heard, and its events are in `live()`.
    virtual void afterTick() {}
    /// 1 is real time. It is asked before each tick, so a game can drop back to 1 at once. Online
    /// it is never asked.
    [[nodiscard]] virtual float pace() const { return 1; }
    /// Whether the spare half of the keyboard's fire key is kept for a friend to join with.
    [[nodiscard]] virtual bool keepsJoinKey() const { return false; }
    /// What the pause menu offers besides resuming and settings. The last should be a way out.
    [[nodiscard]] virtual MenuRows pauseRows() { return {}; }
    /// The controls that the pause menu reminds people of.
    [[nodiscard]] virtual Card card() const { return combatCard(); }

    void pause();
    /// Keeps the replay of the game so far, and goes on with another.
    void playNext(std::shared_ptr<LiveGame> game);
    /// For another screen that takes the same game on.
    [[nodiscard]] std::shared_ptr<LiveGame> shareLive() { return live_; }
    [[nodiscard]] float blend() const { return clock_.blend(); }

    Borrowed<Services> services;

private:
    [[nodiscard]] float paceNow() const;

    std::shared_ptr<LiveGame> live_;
    input::TickClock clock_;
};

} // namespace twinwake::ui
