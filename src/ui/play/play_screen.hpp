#pragma once

#include "common/toolkit.hpp"
#include "play/controls_card.hpp"
#include "play/tick_clock.hpp"
#include "twinwake/toolkit/menu.hpp"

namespace twinwake::ui {

/// A screen on which people fly. It runs ticks at a steady rate, and pauses when asked to, when
/// the window loses focus and when a pad is lost.
class PlayScreen : public Screen {
public:
    PlayScreen(Frame& host, Services& shared) : Screen{host}, services{shared} {}

    void update(float elapsedSeconds) final;
    void onTop() override;
    [[nodiscard]] bool isFlight() const override { return true; }

protected:
    /// Advances the game. `people` has the controls of every seat that has a device.
    virtual void tick(const flight::SeatControls& people) = 0;
    /// Once a frame, before its ticks: the place to answer presses that are not flight controls.
    virtual void beforeTicks(float /*elapsedSeconds*/) {}
    /// 1 is real time. It is asked before each tick, so a game can drop back to 1 at once.
    [[nodiscard]] virtual float pace() const { return 1; }
    /// Whether the spare half of the keyboard's fire key is kept for a friend to join with.
    [[nodiscard]] virtual bool keepsJoinKey() const { return false; }
    /// What the pause menu offers besides resuming and settings. The last should be a way out.
    [[nodiscard]] virtual MenuRows pauseRows() = 0;
    /// The controls that the pause menu reminds people of.
    [[nodiscard]] virtual Card card() const { return combatCard(); }

    [[nodiscard]] float blend() const { return clock_.blend(); }

    Borrowed<Services> services;

private:
    TickClock clock_;
};

} // namespace twinwake::ui
