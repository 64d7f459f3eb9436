#pragma once

#include "common/services.hpp"
#include "play/play_screen.hpp"
#include "surface/surface_view.hpp"
#include "twinwake/game/descent.hpp"

namespace twinwake::ui {

/// Asks whether to descend, and opens the descent if so. `rules` must outlast that.
void offerDescent(Frame& frame, Services& services, game::Career& career, const game::Rules& rules,
                  const std::function<void()>& backInOrbit);

/// A career's visit to a planet. It closes itself once the commander is back in orbit, or lost.
class DescentScreen final : public PlayScreen {
public:
    DescentScreen(Frame& host, Services& shared, game::Career& career, const game::Rules& rules,
                  surface::Handling handling, std::function<void()> backInOrbit);

    [[nodiscard]] std::string_view name() const override { return "descent"; }
    void layOut() override { view_.layOut(frame->bounds()); }
    void draw(const Canvas& canvas) const override;

    [[nodiscard]] const surface::World& world() const { return descent_.world; }

private:
    void tick(const flight::SeatControls& people) override;
    [[nodiscard]] MenuRows pauseRows() override;
    [[nodiscard]] Card card() const override { return landerCard().first(4); }

    game::Career& career_;
    const game::Rules& rules_;
    std::function<void()> backInOrbit_;
    game::Descent descent_;
    SurfaceView view_;
};

} // namespace twinwake::ui
