#pragma once

#include "career/cockpit/cockpit_screen.hpp"
#include "career/school/lessons.hpp"
#include "common/services.hpp"

namespace twinwake::ui {

class SchoolScreen final : public CockpitScreen {
public:
    SchoolScreen(Frame& host, Services& shared);

    [[nodiscard]] std::string_view name() const override { return "flight school"; }
    void onTop() override;
    void onClose() override;

    [[nodiscard]] const game::Career& career() const override { return syllabus_.career(); }
    [[nodiscard]] Prompt promptFor(flight::SeatIndex seat) const override;
    [[nodiscard]] const Syllabus& syllabus() const { return syllabus_; }

private:
    void tick(const flight::SeatControls& people) override;
    [[nodiscard]] MenuRows pauseRows() override;
    [[nodiscard]] Label headlineFor(flight::SeatIndex seat) const override;
    void drawOver(const Canvas& canvas, const Rect& viewport,
                  flight::SeatIndex seat) const override;

    [[nodiscard]] Prompt instruction() const;

    Syllabus syllabus_;
    bool passed_{};
};

} // namespace twinwake::ui
