#pragma once

#include "common/services.hpp"
#include "common/toolkit.hpp"
#include "play/crew.hpp"
#include "twinwake/flight/controls.hpp"
#include "twinwake/flight/rules.hpp"
#include "twinwake/input/actions.hpp"
#include "twinwake/toolkit/menu.hpp"
#include "twinwake/toolkit/page.hpp"

#include <span>

namespace twinwake::ui {

/// What a control means depends on a seat's steering and on the rules.
enum class When : std::uint8_t {
    Always,
    UpIsUp,
    PullClimbs,
    Turning, ///< Left and right turn the ship.
    Rolling, ///< They roll it, as they must where ships cannot yaw.
    Yawing,
    Wakes,
    NoWakes,
};

[[nodiscard]] bool applies(When when, const input::Feel& feel, const flight::Rules& rules);

/// One line of a card: a pair of opposite controls, or a single one.
struct CardLine {
    std::string_view meaning;
    input::Action action{};
    std::optional<input::Action> opposite;
    std::optional<flight::SeatIndex> onlyFor;
    bool optional{}; ///< Left out if it has no binding. Any other line then warns.
    When when{};
    bool minor{}; ///< Left out of a short card.
};
using Card = std::span<const CardLine>;

/// What a pilot in a dogfight needs.
[[nodiscard]] Card combatCard();

enum class CardLength : std::uint8_t { Whole, Short };

/// The bindings in force for a seat.
void drawCard(const Canvas& canvas, const Frame& frame, Rect area, flight::SeatIndex seat,
              Card card, const flight::Rules& rules, CardLength length = CardLength::Whole);

/// How a person works their own column of a screen that has one for each.
void drawMenuKeys(const Canvas& canvas, const Frame& frame, const Rect& area,
                  flight::SeatIndex seat, const char* accepting = "Select");

/// The few controls that matter most, in one line across a seat's view.
void drawKeyReminder(const Canvas& canvas, const Frame& frame, const Rect& viewport,
                     flight::SeatIndex seat, const flight::Rules& rules);

/// Every person's card, over a paused game. Under it, each chooses their steering and aim help.
class ControlsReminder final : public PageScreen {
public:
    ControlsReminder(Frame& host, Services& shared, Card card, game::SharedContent content);

    [[nodiscard]] std::string_view name() const override { return "controls reminder"; }
    void update(float elapsedSeconds) override;

private:
    [[nodiscard]] Page page() const override;
    void layOutBody(Rect& body) override;
    void drawBody(const Canvas& canvas, Rect body) const override;

    [[nodiscard]] MenuRows describe(flight::SeatIndex seat);
    [[nodiscard]] Rect columnOf(const Rect& body, std::size_t place) const;

    Borrowed<Services> services;
    Card card_;
    game::SharedContent content_;
    Seats people_;
    std::vector<Menu> menus_; ///< One for each of `people_`, or none if the card has no use for it.
    std::size_t latest_{};
};

} // namespace twinwake::ui
