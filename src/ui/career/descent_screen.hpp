#pragma once

#include "play/play_screen.hpp"

namespace twinwake::ui {

/// Asks whether to descend, and opens the descent if so.
void offerDescent(Frame& frame, Services& services, const std::shared_ptr<LiveGame>& career,
                  const std::function<void()>& backInOrbit);

/// A career's visit to a planet. It closes itself once the commander is back in orbit, or lost.
class DescentScreen final : public PlayScreen {
public:
    /// `career` has just descended.
    DescentScreen(Frame& host, Services& shared, std::shared_ptr<LiveGame> career,
                  std::function<void()> backInOrbit);

    [[nodiscard]] std::string_view name() const override { return "descent"; }
    void onClose() override {} // The career, and its recording, go on.
    void draw(const Canvas& canvas) const override;

    [[nodiscard]] const surface::World& world() const { return career().descent.world; }

private:
    void afterTick() override;
    [[nodiscard]] MenuRows pauseRows() override;
    [[nodiscard]] Card card() const override;

    [[nodiscard]] const game::Career& career() const { return live().state<game::Career>(); }

    std::function<void()> backInOrbit_;
};

} // namespace twinwake::ui
