#pragma once

#include "cup/cup_run.hpp"
#include "twinwake/toolkit/page.hpp"

#include <bitset>
#include <functional>

namespace twinwake::ui {

/// Explains the next round of a cup by a picture and a sentence, until everyone is ready.
class BriefingScreen final : public PageScreen {
public:
    /// Seats a device in the lobby below, and says whether there was room.
    using Admit = std::function<bool(input::Device)>;

    /// With `admit`, the cup has not begun, and a latecomer's press goes back to the lobby.
    BriefingScreen(Frame& host, Services& shared, CupRun run, Admit admit = {});

    [[nodiscard]] std::string_view name() const override { return "briefing"; }
    void update(float elapsedSeconds) override;

    [[nodiscard]] const CupRun& run() const { return run_; }

private:
    [[nodiscard]] Page page() const override;
    void drawBody(const Canvas& canvas, Rect body) const override;

    void handle(const input::MenuEvent& event);
    void drawTerms(const Canvas& canvas, const Rect& area) const;
    void drawSeat(const Canvas& canvas, const Rect& area, flight::SeatIndex seat) const;

    Borrowed<Services> services;
    CupRun run_;
    game::DuelSetup round_;
    Admit admit_;
    std::bitset<flight::maxSeats> ready_;
    std::optional<float> secondsLeft_; ///< From when the first is ready.
};

} // namespace twinwake::ui
