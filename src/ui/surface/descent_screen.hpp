#pragma once

#include "play/play_screen.hpp"
#include "surface/surface_stage.hpp"
#include "twinwake/game/descent.hpp"

namespace twinwake::ui {

/// Asks whether to descend, and opens the descent if so. `rules` must outlast that.
void offerDescent(Context& context, game::Career& career, const game::Rules& rules,
                  const std::function<void()>& backInOrbit);

/// A career's visit to a planet. It closes itself once the commander is back in orbit, or lost.
class DescentScreen final : public PlayScreen {
public:
    DescentScreen(Context& shared, game::Career& career, const game::Rules& rules,
                  surface::Handling handling, std::function<void()> backInOrbit);

    [[nodiscard]] std::string_view name() const override { return "descent"; }
    void draw(const Canvas& canvas) override;

    [[nodiscard]] const surface::World& world() const { return descent_.world; }

private:
    void tick(const flight::SeatControls& people) override;
    [[nodiscard]] Rows pauseRows() override;
    [[nodiscard]] Card card() const override { return landerCard().first(4); }

    game::Career& career_;
    const game::Rules& rules_;
    std::function<void()> backInOrbit_;
    game::Descent descent_;
    SurfaceStage stage_;
};

} // namespace twinwake::ui
