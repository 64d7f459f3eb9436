#pragma once

#include "cup/cup_run.hpp"
#include "twinwake/toolkit/page.hpp"

namespace twinwake::ui {

/// The end of a cup: the ships on their steps, everyone's awards, and a rematch on one button.
class PrizeScreen final : public PageScreen {
public:
    PrizeScreen(Frame& host, Services& shared, CupRun run);

    [[nodiscard]] std::string_view name() const override { return "prizes"; }
    void update(float elapsedSeconds) override;

    [[nodiscard]] const CupRun& run() const { return run_; }

private:
    [[nodiscard]] Page page() const override;
    void drawBody(const Canvas& canvas, Rect body) const override;

    void drawStep(const Canvas& canvas, Rect area, flight::SeatIndex seat) const;
    void drawHonours(const Canvas& canvas, const Rect& area, flight::SeatIndex seat) const;

    Borrowed<Services> services;
    CupRun run_;
    game::CupStandings standings_;
    game::BySeat<game::Honours> honours_;
    model::Library meshes_;
    float seconds_{};
};

} // namespace twinwake::ui
