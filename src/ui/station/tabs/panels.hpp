#pragma once

#include "station/desk.hpp"

namespace twinwake::ui {

enum class ChartScale : std::uint8_t { Local, Galaxy };

[[nodiscard]] std::unique_ptr<Panel> makeStatusPanel(Desk& desk);
[[nodiscard]] std::unique_ptr<Panel> makeAdviserPanel(Desk& desk);
[[nodiscard]] std::unique_ptr<Panel> makeMarketPanel(Desk& desk);
[[nodiscard]] std::unique_ptr<Panel> makeCargoPanel(Desk& desk);
[[nodiscard]] std::unique_ptr<Panel> makeEquipmentPanel(Desk& desk);
[[nodiscard]] std::unique_ptr<Panel> makeChartPanel(Desk& desk, ChartScale scale);
[[nodiscard]] std::unique_ptr<Panel> makeSystemPanel(Desk& desk);
[[nodiscard]] std::unique_ptr<Panel> makeMissionsPanel(Desk& desk);
[[nodiscard]] std::unique_ptr<Panel> makeLaunchPanel(Desk& desk, Rows choices);

/// In place of a table with nothing in it.
inline void drawNothingHere(const Canvas& canvas, const Rect& area, std::string_view why) {
    canvas.textIn(area, why, {.colour = canvas.palette().dim, .size = 16, .align = Align::Centre});
}

} // namespace twinwake::ui
