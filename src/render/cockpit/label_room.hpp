#pragma once

#include "twinwake/render/cockpit.hpp"

namespace twinwake::render {

/// Keeps labels off the gauges, the signs and each other.
class LabelRoom {
public:
    explicit LabelRoom(const Rect& bounds) : bounds_{bounds} {}

    void reserve(const Rect& box) { taken_.add(box); }
    [[nodiscard]] bool isFree(const Rect& box) const;
    /// Reserves the nearest free place to `wanted`, or `wanted` itself in a crowd.
    Rect take(const Rect& wanted);

private:
    [[nodiscard]] Rect freePlaceNear(const Rect& wanted) const;

    Rect bounds_; ///< No label is moved out of these.
    FixedList<Rect, 36> taken_;
};

} // namespace twinwake::render
