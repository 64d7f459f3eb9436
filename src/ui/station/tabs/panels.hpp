#pragma once

#include "station/tab_state.hpp"

namespace twinwake::ui {

enum class ChartScale : std::uint8_t { Local, Galaxy };

[[nodiscard]] std::unique_ptr<Panel> makePapersPanel(TabState& state);
[[nodiscard]] std::unique_ptr<Panel> makeAdviserPanel(TabState& state);
[[nodiscard]] std::unique_ptr<Panel> makeMarketPanel(TabState& state);
[[nodiscard]] std::unique_ptr<Panel> makeCargoPanel(TabState& state);
[[nodiscard]] std::unique_ptr<Panel> makeEquipmentPanel(TabState& state);
[[nodiscard]] std::unique_ptr<Panel> makeChartPanel(TabState& state, ChartScale scale);
[[nodiscard]] std::unique_ptr<Panel> makeAlmanacPanel(TabState& state);
[[nodiscard]] std::unique_ptr<Panel> makeJobsPanel(TabState& state);
[[nodiscard]] std::unique_ptr<Panel> makeYardPanel(TabState& state);
[[nodiscard]] std::unique_ptr<Panel> makeJournalPanel(TabState& state);
[[nodiscard]] std::unique_ptr<Panel> makeCrewPanel(TabState& state);
[[nodiscard]] std::unique_ptr<Panel> makeLaunchPanel(TabState& state, MenuRows choices);

inline constexpr Table<flight::View, std::string_view> mountNames{
    {"Bow", "Stern", "Port", "Starboard"}};

/// A boat's figures, with what each would become.
void drawComparison(const Canvas& canvas, const TabState& state, Rect area, const game::Boat& now,
                    const game::Boat& then);

/// In place of a table with nothing in it.
inline void drawNothingHere(const Canvas& canvas, const Rect& area, std::string_view why) {
    canvas.textIn(area, why, {.colour = canvas.palette().dim, .size = 16, .align = Align::Centre});
}

} // namespace twinwake::ui
