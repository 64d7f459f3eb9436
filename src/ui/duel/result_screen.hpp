#pragma once

#include "duel/duel_choices.hpp"
#include "frame/screen.hpp"
#include "play/trigger_guard.hpp"
#include "twinwake/game/match.hpp"

#include <functional>

namespace twinwake::ui {

/// Who won the match, its statistics, and the tally of the evening.
class ResultScreen final : public Screen {
public:
    ResultScreen(Context& shared, const DuelChoices& choices, const game::Match& match,
                 std::function<void()> rematch, std::function<void()> watch,
                 std::function<void()> leave);

    [[nodiscard]] std::string_view name() const override { return "result"; }
    [[nodiscard]] bool isOverlay() const override { return true; }
    void update(float elapsedSeconds) override;
    void draw(const Canvas& canvas) override;

private:
    void drawFigures(const Canvas& canvas, Rect area, flight::SeatIndex seat) const;

    const DuelChoices& choices_;
    game::Match match_;
    std::function<void()> rematch_;
    std::function<void()> watch_, leave_;
    TriggerGuard guard_;
};

} // namespace twinwake::ui
