#pragma once

#include "station/tab_state.hpp"

namespace twinwake::ui {

/// Light years from the chart's top left corner.
[[nodiscard]] Point placeOf(galaxy::ChartPoint point);

/// The system that is the shortest and straightest step from `from` in a direction on the chart.
[[nodiscard]] galaxy::SystemId systemTowards(const galaxy::Chart& chart, galaxy::SystemId from,
                                             Point direction);

/// A window on one galaxy's chart.
struct StarMap {
    const galaxy::Chart& chart;
    Rect box;
    Point centre{};  ///< In light years.
    float scale = 1; ///< Layout units to a light year.
    bool namesAll{}; ///< Otherwise only the systems that matter are named.

    [[nodiscard]] Point at(galaxy::ChartPoint point) const {
        return box.centre() + (placeOf(point) - centre) * scale;
    }
    [[nodiscard]] Point at(galaxy::SystemId id) const { return at(chart[id].position); }
    [[nodiscard]] std::optional<galaxy::SystemId> systemNear(int galaxyNumber, Point place) const;

    /// `preview` is the way to the selected system.
    void draw(const Canvas& canvas, const TabState& state,
              const std::optional<galaxy::Route>& preview) const;
};

void drawChartLegend(const Canvas& canvas, Rect area);

} // namespace twinwake::ui
