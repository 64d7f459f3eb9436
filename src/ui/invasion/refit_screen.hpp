#pragma once

#include "common/toolkit.hpp"
#include "play/live_game.hpp"
#include "play/trigger_guard.hpp"
#include "twinwake/game/invasion.hpp"
#include "twinwake/toolkit/menu.hpp"
#include "twinwake/toolkit/page.hpp"

#include <deque>

namespace twinwake::ui {

/// After this, whoever has not chosen is given what a computer pilot would take.
inline constexpr Ticks longestRefitOnline = seconds(30);

/// Which of its offers each seat has taken.
using Picks = std::array<std::optional<std::size_t>, flight::maxSeats>;

/// Between waves: everyone picks an upgrade at once, each with their own keys or pad.
class RefitScreen final : public PageScreen {
public:
    /// What it is given by reference must outlive it. It closes before it calls `done`.
    RefitScreen(Frame& host, const LiveGame& live, const Crew& crew, std::function<void()> pause,
                std::function<void(const Picks&)> done);

    [[nodiscard]] std::string_view name() const override { return "refit"; }
    void update(float elapsedSeconds) override;

private:
    [[nodiscard]] Page page() const override;
    void layOutBody(Rect& body) override;
    void drawBody(const Canvas& canvas, Rect body) const override;

    [[nodiscard]] MenuRows describe(flight::SeatIndex seat);
    void drawColumn(const Canvas& canvas, const Rect& area, flight::SeatIndex seat) const;

    const model::Library& meshes_;
    const game::Invasion& live_;
    game::Invasion invasion_; ///< As it was on opening. Online, the game goes on.
    bool online_;
    const Crew& crew_;
    const game::Content& content_;
    std::function<void()> pause_;
    std::function<void(const Picks&)> done_;
    std::deque<Menu> columns_;
    Picks picks_;
    TriggerGuard guard_;
};

} // namespace twinwake::ui
