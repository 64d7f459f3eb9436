#pragma once

#include "twinwake/base/containers.hpp"
#include "twinwake/galaxy/chart.hpp"
#include "twinwake/render/rect.hpp"

#include <vector>

namespace twinwake::ui {

/// In the chart's units, from its top left corner.
[[nodiscard]] render::Point placeOf(const galaxy::Chart& chart, galaxy::ChartPoint point);

/// A galaxy as a sea chart has it: shallow where its systems crowd, and deep between them.
struct Shallows {
    using Segment = std::array<render::Point, 2>;
    using Patch = FixedList<render::Point, 6>; ///< Convex.
    /// All that is shallower than one depth.
    struct Band {
        std::vector<Segment> contour;
        std::vector<Patch> water;
    };
    struct Sounding {
        render::Point place;
        int depth{}; ///< Roughly, the distance to the nearest system.
    };

    std::array<Band, 3> bands; ///< From the deepest to the shallowest.
    std::vector<Sounding> soundings;
};

[[nodiscard]] Shallows shallowsOf(const galaxy::Chart& chart, int galaxyNumber);

} // namespace twinwake::ui
