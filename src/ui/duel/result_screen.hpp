#pragma once

#include "common/toolkit.hpp"
#include "duel/duel_choices.hpp"
#include "play/trigger_guard.hpp"
#include "twinwake/game/match.hpp"
#include "twinwake/toolkit/page.hpp"

#include <functional>

namespace twinwake::ui {

/// Who won the match, its statistics, and the tally of the evening.
class ResultScreen final : public BoxScreen {
public:
    ResultScreen(Frame& host, const DuelChoices& choices, const game::Match& match,
                 std::function<void()> rematch, std::function<void()> watch,
                 std::function<void()> leave);

    [[nodiscard]] std::string_view name() const override { return "result"; }
    void update(float elapsedSeconds) override;

private:
    [[nodiscard]] Page page() const override;
    [[nodiscard]] Point measureBody() override;
    void drawBody(const Canvas& canvas, Rect body) const override;

    void drawFigures(const Canvas& canvas, Rect area, flight::SeatIndex seat) const;

    const DuelChoices& choices_;
    game::Match match_;
    std::function<void()> rematch_;
    std::function<void()> watch_, leave_;
    TriggerGuard guard_;
};

} // namespace twinwake::ui
