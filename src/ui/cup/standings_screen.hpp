#pragma once

#include "cup/cup_run.hpp"
#include "play/trigger_guard.hpp"
#include "twinwake/toolkit/page.hpp"

namespace twinwake::ui {

/// The table after a round of a cup, and under it the choice of whoever is last.
class StandingsScreen final : public PageScreen {
public:
    StandingsScreen(Frame& host, Services& shared, CupRun run);

    [[nodiscard]] std::string_view name() const override { return "standings"; }
    void update(float elapsedSeconds) override;

    [[nodiscard]] const CupRun& run() const { return run_; }

private:
    [[nodiscard]] Page page() const override;
    void layOutBody(Rect& body) override;
    void drawBody(const Canvas& canvas, Rect body) const override;

    [[nodiscard]] std::optional<flight::SeatIndex> chooser() const;
    /// That of a person who is to choose, unless their pad has gone.
    [[nodiscard]] std::optional<input::Device> choosersDevice() const;
    [[nodiscard]] bool computerChooses() const;
    /// Whether the choice is a person's, at this machine.
    [[nodiscard]] bool isChosenHere() const;
    void handle(const input::MenuEvent& event);
    void handlePointer();
    void goOn();

    [[nodiscard]] Rect boxOfOffer(int offer) const;
    void drawOffer(const Canvas& canvas, int offer) const;

    Borrowed<Services> services;
    CupRun run_;
    int offer_{};
    Rect offers_;
    float seconds_{};
    TriggerGuard guard_;
};

} // namespace twinwake::ui
