#pragma once

#include "play/crew.hpp"
#include "play/trigger_guard.hpp"
#include "twinwake/game/invasion.hpp"
#include "widgets/menu.hpp"

#include <deque>

namespace twinwake::ui {

/// Which of its offers each seat has taken.
using Picks = std::array<std::optional<std::size_t>, flight::maxSeats>;

/// Between waves: everyone picks an upgrade at once, each with their own keys or pad.
class RefitScreen final : public Screen {
public:
    /// What it is given by reference must outlive it. It closes before it calls `done`.
    RefitScreen(Context& shared, const game::Invasion& invasion, const Crew& crew,
                const game::Rules& rules, std::function<void()> pause,
                std::function<void(const Picks&)> done);

    [[nodiscard]] std::string_view name() const override { return "refit"; }
    void update(float elapsedSeconds) override;
    void draw(const Canvas& canvas) override;

private:
    [[nodiscard]] Rows describe(flight::SeatIndex seat);
    void drawColumn(const Canvas& canvas, const Rect& area, flight::SeatIndex seat);

    const game::Invasion& invasion_;
    const Crew& crew_;
    const game::Rules& rules_;
    std::function<void()> pause_;
    std::function<void(const Picks&)> done_;
    std::deque<Menu> columns_;
    Picks picks_;
    TriggerGuard guard_;
};

} // namespace twinwake::ui
