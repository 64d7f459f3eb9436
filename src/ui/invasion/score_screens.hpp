#pragma once

#include "common/services.hpp"
#include "invasion/invasion_screen.hpp"
#include "play/trigger_guard.hpp"
#include "twinwake/toolkit/page.hpp"

namespace twinwake::ui {

/// Each number of seats has a table of its own at a lamp, and another for open invasions.
[[nodiscard]] std::string scoreTableFor(std::size_t seats, bool atLamp = false);
/// If the file is faulty, says so and gives an empty table.
[[nodiscard]] storage::ScoreTable loadScores(Notices& notices, const storage::Library& library,
                                             std::size_t seats, bool atLamp);

class BestScores final : public PageScreen {
public:
    BestScores(Frame& host, const storage::Library& library, std::size_t seats, bool atLamp);

    [[nodiscard]] std::string_view name() const override { return "best scores"; }
    void update(float elapsedSeconds) override;

private:
    [[nodiscard]] Page page() const override;
    void drawBody(const Canvas& canvas, Rect body) const override;

    const storage::Library& library_;
    std::size_t seats_;
    bool atLamp_;
    storage::ScoreTable table_;
};

/// How an invasion went, beside the table that it may have got into.
class InvasionResult final : public PageScreen {
public:
    InvasionResult(Frame& host, Services& shared, InvasionChoices choices,
                   const game::Invasion& invasion, std::optional<std::size_t> place);

    [[nodiscard]] std::string_view name() const override { return "invasion result"; }
    void update(float elapsedSeconds) override;

private:
    [[nodiscard]] Page page() const override;
    void drawBody(const Canvas& canvas, Rect body) const override;

    void drawFigures(const Canvas& canvas, Rect area) const;

    Borrowed<Services> services;
    InvasionChoices choices_;
    game::Invasion invasion_;
    std::optional<std::size_t> place_;
    storage::ScoreTable table_;
    TriggerGuard guard_;
};

} // namespace twinwake::ui
