#pragma once

#include "cup/cup_run.hpp"
#include "duel/duel_screen.hpp"

namespace twinwake::ui {

/// Plays the next round of a cup, and goes on to the standings.
class CupRoundScreen final : public DuelScreen {
public:
    CupRoundScreen(Frame& host, Services& shared, const CupRun& run);
    /// With a round that has been started elsewhere.
    CupRoundScreen(Frame& host, Services& shared, CupRun run, std::shared_ptr<LiveGame> round);

    [[nodiscard]] std::string_view name() const override { return "cup round"; }

private:
    void leaveRound() override;
    [[nodiscard]] Label roundTitle() const override;
    [[nodiscard]] Label verdictOn(flight::SeatIndex seat) const override;
    [[nodiscard]] MenuRows pauseRows() override;

    CupRun run_;
};

} // namespace twinwake::ui
