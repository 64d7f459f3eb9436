#pragma once

#include "duel/duel_choices.hpp"
#include "play/game_recorder.hpp"
#include "play/play_screen.hpp"
#include "play/stage.hpp"
#include "play/tips.hpp"
#include "play/trigger_guard.hpp"
#include "twinwake/game/match.hpp"

namespace twinwake::ui {

/// Plays the rounds of one match.
class DuelScreen final : public PlayScreen {
public:
    DuelScreen(Context& shared, std::shared_ptr<DuelChoices> choices);

    [[nodiscard]] std::string_view name() const override { return "duel"; }
    void draw(const Canvas& canvas) override;
    void onClose() override { recorder_.keep(); }

    [[nodiscard]] const game::Duel& duel() const { return duel_; }

private:
    void tick(const flight::SeatControls& people) override;
    void frame(float elapsedSeconds) override;
    [[nodiscard]] float pace() const override;
    [[nodiscard]] Rows pauseRows() override;

    void startRound();
    void soundCountdown();
    void scoreRound();
    void replayKill();
    void leaveRound();
    void restart();

    [[nodiscard]] Ticks sinceOutcome() const;
    [[nodiscard]] Label roundTitle() const;
    [[nodiscard]] Label scoreOf(flight::SeatIndex seat) const;
    void drawAnnouncement(const Canvas& canvas, const Rect& viewport, flight::SeatIndex seat) const;

    std::shared_ptr<DuelChoices> choices_;
    std::vector<std::string> names_;
    game::Match match_;
    game::Duel duel_;
    flight::Events events_;
    ComputerPilots pilots_;
    Stage stage_;
    Tips tips_;
    TriggerGuard guard_;
    GameRecorder recorder_{context};
};

} // namespace twinwake::ui
