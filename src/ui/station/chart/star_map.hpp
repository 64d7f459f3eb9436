#pragma once

#include "station/chart/shallows.hpp"
#include "station/tab_state.hpp"

namespace twinwake::ui {

/// The system that is the shortest and straightest step from `from` in a direction on the chart.
[[nodiscard]] galaxy::SystemId systemTowards(const galaxy::Chart& chart, galaxy::SystemId from,
                                             Point direction);

/// A window on one galaxy's chart.
struct StarMap {
    const galaxy::Chart& chart;
    Shallows shallows;
    Rect box;
    Point centre{};  ///< In the chart's units.
    float scale = 1; ///< Layout units to one of the chart's.
    bool namesAll{}; ///< Otherwise only the systems that matter are named.

    [[nodiscard]] Point at(Point place) const { return box.centre() + (place - centre) * scale; }
    [[nodiscard]] Point at(galaxy::ChartPoint point) const { return at(placeOf(chart, point)); }
    [[nodiscard]] Point at(galaxy::SystemId id) const { return at(chart[id].position); }
    [[nodiscard]] std::optional<galaxy::SystemId> systemNear(int galaxyNumber, Point place) const;

    /// `preview` is the way to the selected system.
    void draw(const Canvas& canvas, const TabState& state,
              const std::optional<galaxy::Route>& preview) const;
};

/// Where a crossing from a system leads, if crossings start from headlands and it is one.
[[nodiscard]] std::optional<galaxy::SystemId> crossingAt(const game::Content& content,
                                                         galaxy::SystemId id);

void drawChartLegend(const Canvas& canvas, Rect area);

} // namespace twinwake::ui
