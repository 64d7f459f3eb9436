#pragma once

#include "career/cockpit/cockpit_screen.hpp"
#include "common/services.hpp"

namespace twinwake::ui {

class SchoolScreen final : public CockpitScreen {
public:
    SchoolScreen(Frame& host, Services& shared);

    [[nodiscard]] std::string_view name() const override { return "flight school"; }
    void onTop() override;
    void onClose() override;

    [[nodiscard]] Prompt promptFor(flight::SeatIndex seat) const override;

private:
    [[nodiscard]] bool keepsJoinKey() const override { return false; } // A pupil flies alone.
    void beforeTick(flight::SeatControls& people) override;
    void afterTick() override;
    [[nodiscard]] MenuRows pauseRows() override;
    [[nodiscard]] Label headlineFor(flight::SeatIndex seat) const override;
    void drawOver(const Canvas& canvas, const Rect& viewport,
                  flight::SeatIndex seat) const override;

    [[nodiscard]] Prompt instruction(const game::Exercise& exercise) const;

    bool passed_{};
};

} // namespace twinwake::ui
