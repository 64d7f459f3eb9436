#pragma once

#include "common/toolkit.hpp"
#include "twinwake/flight/controls.hpp"
#include "twinwake/input/actions.hpp"
#include "twinwake/toolkit/page.hpp"

#include <span>

namespace twinwake::ui {

/// One line of a card: a pair of opposite controls, or a single one.
struct CardLine {
    std::string_view meaning;
    input::Action action{};
    std::optional<input::Action> opposite;
    std::optional<flight::SeatIndex> onlyFor;
    bool optional{}; ///< Left out if it has no binding. Any other line then warns.
};
using Card = std::span<const CardLine>;

/// What a pilot in a dogfight needs.
[[nodiscard]] Card combatCard();

/// The bindings in force for a seat.
void drawCard(const Canvas& canvas, const Frame& frame, Rect area, flight::SeatIndex seat,
              Card card);

/// How a person works their own column of a screen that has one for each.
void drawMenuKeys(const Canvas& canvas, const Frame& frame, const Rect& area,
                  flight::SeatIndex seat);

/// The few controls that matter most, in one line across a seat's view.
void drawKeyReminder(const Canvas& canvas, const Frame& frame, const Rect& viewport,
                     flight::SeatIndex seat);

/// Every person's card, over a paused game.
class ControlsReminder final : public PageScreen {
public:
    ControlsReminder(Frame& host, Card card) : PageScreen{host}, card_{card} {}

    [[nodiscard]] std::string_view name() const override { return "controls reminder"; }
    void update(float elapsedSeconds) override;

private:
    [[nodiscard]] Page page() const override;
    void drawBody(const Canvas& canvas, Rect body) const override;

    Card card_;
};

} // namespace twinwake::ui
