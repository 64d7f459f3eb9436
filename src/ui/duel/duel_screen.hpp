#pragma once

#include "common/services.hpp"
#include "duel/duel_choices.hpp"
#include "play/game_view.hpp"
#include "play/play_screen.hpp"
#include "play/tips.hpp"
#include "play/trigger_guard.hpp"
#include "twinwake/game/match.hpp"

namespace twinwake::ui {

/// Plays the rounds of one match.
class DuelScreen : public PlayScreen {
public:
    DuelScreen(Frame& host, Services& shared, const std::shared_ptr<DuelChoices>& choices);
    /// Plays a round that has been started elsewhere, of a match that stands so.
    DuelScreen(Frame& host, Services& shared, std::shared_ptr<DuelChoices> choices,
               std::shared_ptr<LiveGame> round, const game::Match& match = {});

    [[nodiscard]] std::string_view name() const override { return "duel"; }

    void draw(const Canvas& canvas) const override;

    [[nodiscard]] const game::Duel& duel() const { return live().state<game::Duel>(); }
    /// The rounds that each side has won: the seat's own first, and then the rest in seat order.
    [[nodiscard]] render::SeatFigures roundsWon(flight::SeatIndex seat) const;

protected:
    virtual void leaveRound();
    [[nodiscard]] virtual Label roundTitle() const;
    /// The banner of a seat when a round has been won, by it or another.
    [[nodiscard]] virtual Label verdictOn(flight::SeatIndex seat) const;

private:
    [[nodiscard]] Label scoreOf(flight::SeatIndex seat) const;
    void afterTick() override;
    void beforeTicks(float elapsedSeconds) override;
    [[nodiscard]] float pace() const override;
    [[nodiscard]] MenuRows pauseRows() override;

    void soundCountdown();
    void scoreRound();
    void replayKill();
    void restart();

    [[nodiscard]] Ticks sinceOutcome() const;
    void drawAnnouncement(const Canvas& canvas, const Rect& viewport, flight::SeatIndex seat) const;

    std::shared_ptr<DuelChoices> choices_;
    std::vector<std::string> names_;
    game::Match match_;
    bool scored_{}; ///< Online, an outcome counts only once it is confirmed.
    bool left_{};

    Tips tips_;
    TriggerGuard guard_;
};

} // namespace twinwake::ui
