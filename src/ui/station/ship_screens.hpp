#pragma once

#include "common/services.hpp"
#include "twinwake/game/career.hpp"

#include <memory>

namespace twinwake::ui {

enum class Tab : std::uint8_t {
    Status,
    Adviser,
    Market,
    Inventory,
    Equipment,
    LocalChart,
    GalacticChart,
    SystemData,
    Missions,
    Launch
};
constexpr auto namesOf(Tab) {
    return names("Status", "Adviser", "Market", "Cargo", "Equip", "Local", "Galaxy", "System",
                 "Missions", "Launch");
}

/// The tab whose own key was pressed this frame.
[[nodiscard]] std::optional<Tab> tabAskedFor(const Frame& frame);

/// The station's tabs as they are in flight: nothing is for sale, but a course can be set.
[[nodiscard]] std::unique_ptr<Screen> makeShipScreens(Frame& frame, Services& services,
                                                      game::Career& career, Tab first);

} // namespace twinwake::ui
