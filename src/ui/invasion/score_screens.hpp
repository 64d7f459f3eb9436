#pragma once

#include "invasion/invasion_screen.hpp"
#include "play/trigger_guard.hpp"

namespace twinwake::ui {

/// Each number of seats has a table of its own.
[[nodiscard]] std::string scoreTableFor(std::size_t seats);
/// If the file is faulty, says so and gives an empty table.
[[nodiscard]] storage::ScoreTable loadScores(Context& context, std::size_t seats);

class BestScores final : public Screen {
public:
    BestScores(Context& shared, std::size_t seats);

    [[nodiscard]] std::string_view name() const override { return "best scores"; }
    void update(float elapsedSeconds) override;
    void draw(const Canvas& canvas) override;

private:
    std::size_t seats_;
    storage::ScoreTable table_;
};

/// How an invasion went, beside the table that it may have got into.
class InvasionResult final : public Screen {
public:
    InvasionResult(Context& shared, InvasionChoices choices, const game::Invasion& invasion,
                   std::optional<std::size_t> place);

    [[nodiscard]] std::string_view name() const override { return "invasion result"; }
    void update(float elapsedSeconds) override;
    void draw(const Canvas& canvas) override;

private:
    void drawFigures(const Canvas& canvas, Rect area) const;

    InvasionChoices choices_;
    game::Invasion invasion_;
    std::optional<std::size_t> place_;
    storage::ScoreTable table_;
    TriggerGuard guard_;
};

} // namespace twinwake::ui
