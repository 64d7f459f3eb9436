#pragma once

#include "play/live_game.hpp"

#include <memory>

namespace twinwake::ui {

enum class Tab : std::uint8_t {
    Papers,
    Adviser,
    Market,
    Hold,
    Jobs,
    Journal,
    Chandler,
    Yard,
    Hiring,
    LocalChart,
    ReachChart,
    Almanac,
    Launch
};
constexpr auto namesOf(Tab) {
    return names("Papers", "Adviser", "Market", "Hold", "Jobs", "Journal", "Chandler", "Yard",
                 "Crew", "Local", "Reach", "Almanac", "Launch");
}

/// The tab whose own key was pressed this frame.
[[nodiscard]] std::optional<Tab> tabAskedFor(const Frame& frame);

/// The harbour's tabs as they are in flight: nothing is for sale, but a course can be set.
[[nodiscard]] std::unique_ptr<Screen> makeShipScreens(Frame& frame,
                                                      std::shared_ptr<LiveGame> career, Tab first);

} // namespace twinwake::ui
